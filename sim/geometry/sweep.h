// Sweeps a capsule or a sphere, or casts a ray, against one solid.
#pragma once

#include <optional>

#include "sim/geometry/capsule.h"
#include "sim/geometry/solids.h"

namespace gasworks::sim {

struct Sweep {
  // At the start.
  Axis axis;
  // 0, with an axis of no length, is a ray.
  double radius = 0;
  PreciseVec3 direction{};
  double range = 0;

  PreciseVec3 half_extent() const { return {radius, radius, radius + axis.half_length}; }
  // Of all that the shape passes through.
  Bounds bounds() const;
};

inline Axis axis_of(const PreciseVec3& center, Capsule capsule) {
  return {center, std::max(0.0, double{capsule.half_height} - capsule.radius)};
}

// A SurfaceHit before rounding, with Separation's flatness.
struct Contact {
  double distance = 0;
  PreciseVec3 point{};
  PreciseVec3 normal{};
  double flatness = 0;
};

std::optional<Contact> first_contact(const Sweep& sweep, Floor floor);
std::optional<Contact> first_contact(const Sweep& sweep, const Bounds& box);
std::optional<Contact> first_contact(const Sweep& sweep, const Triangle& triangle);

// Whether the solid stands between the ends of a ray. An end that touches it is outside it.
bool blocks_sight(const Sweep& ray, Floor floor);
bool blocks_sight(const Sweep& ray, const Bounds& box);
bool blocks_sight(const Sweep& ray, const Triangle& triangle);

}  // namespace gasworks::sim
