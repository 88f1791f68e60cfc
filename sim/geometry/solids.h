// The three convex things that a level is made of, and how far each is from a capsule's axis.
#pragma once

#include <algorithm>

#include "sim/core/vector.h"

namespace gasworks::sim {

// State is kept in floats. Collision works in doubles, so that its own rounding never matters.
using PreciseVec3 = glm::dvec3;

// A shape this deep in a surface, in centimetres, only touches it. That absorbs the rounding of a
// stored position, and lets a capsule glide over the seams between triangles.
inline constexpr double kTouchDepth = 0.05;

// The plane Z = 0, solid below.
struct Floor {};

struct Bounds {
  Vec3 min{};
  Vec3 max{};

  bool overlaps(const Bounds& other) const {
    return min.x <= other.max.x && max.x >= other.min.x && min.y <= other.max.y &&
           max.y >= other.min.y && min.z <= other.max.z && max.z >= other.min.z;
  }
  bool contains(const Bounds& other) const {
    return min.x <= other.min.x && max.x >= other.max.x && min.y <= other.min.y &&
           max.y >= other.max.y && min.z <= other.min.z && max.z >= other.max.z;
  }
};

// Never of zero area.
struct Triangle {
  Vec3 a{};
  Vec3 b{};
  Vec3 c{};
};

inline Bounds bounds_of(const Bounds& box) { return box; }

inline Bounds bounds_of(const Triangle& t) {
  return {{std::min(std::min(t.a.x, t.b.x), t.c.x), std::min(std::min(t.a.y, t.b.y), t.c.y),
           std::min(std::min(t.a.z, t.b.z), t.c.z)},
          {std::max(std::max(t.a.x, t.b.x), t.c.x), std::max(std::max(t.a.y, t.b.y), t.c.y),
           std::max(std::max(t.a.z, t.b.z), t.c.z)}};
}

// A triangle made ready for several questions.
struct Face {
  explicit Face(const Triangle& triangle);

  // Whether `point`, moved along the normal into the plane, is inside or on an edge.
  bool covers(const PreciseVec3& point) const;
  double height_of(const PreciseVec3& point) const { return glm::dot(point - a, normal); }

  PreciseVec3 a;
  PreciseVec3 b;
  PreciseVec3 c;
  PreciseVec3 normal;
};

// The upright segment at a capsule's core. A sphere's has no length.
struct Axis {
  PreciseVec3 center{};
  double half_length = 0;
};

struct Separation {
  // Negative if the axis is in the solid: then it is how far the axis must move along `normal`.
  double distance = 0;
  // The solid's nearest point.
  PreciseVec3 point{};
  // From that point toward the axis.
  PreciseVec3 normal{};
  // The upward part of the normal of the face there. On an edge it is not `normal`'s.
  double flatness = 0;
};

Separation separation(const Axis& axis, Floor floor);
Separation separation(const Axis& axis, const Bounds& box);
Separation separation(const Axis& axis, const Face& face);

}  // namespace gasworks::sim
