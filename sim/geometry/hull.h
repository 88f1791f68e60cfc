// The shape of a pawn's body: an upright box that turns with it, or its capsule.
#pragma once

#include <optional>

#include "sim/core/ids.h"
#include "sim/geometry/hit.h"
#include "sim/geometry/sweep.h"

namespace gasworks::sim {

// All that is within `radius` of a box. A capsule's box is a line, and a plain box has no radius.
struct Hull {
  Vec3 center{};
  // Forward, right and up.
  Vec3 core{};
  float radius = 0;
  Vec2 forward{1, 0};

  static Hull of(Vec3 center, Capsule capsule) {
    return {center, {0, 0, capsule.half_height - capsule.radius}, capsule.radius};
  }

  // No part is further than this from the centre, across the ground.
  float extent() const { return glm::length(Vec2(core)) + radius; }

  // Directions and offsets, between the world's axes and its own.
  PreciseVec3 turn_in(const PreciseVec3& v) const {
    return {v.x * forward.x + v.y * forward.y, v.y * forward.x - v.x * forward.y, v.z};
  }
  PreciseVec3 turn_out(const PreciseVec3& v) const {
    return {v.x * forward.x - v.y * forward.y, v.y * forward.x + v.x * forward.y, v.z};
  }
};

// A body that stands in the level for one query or one move.
struct Obstacle {
  Hull hull;
  ActorId actor;
  // Whoever asks could walk through it, as through smoke.
  bool is_permeable = false;
};

Bounds bounds_of(const Hull& hull);
Separation separation(const Axis& axis, const Hull& hull);
std::optional<Contact> first_contact(const Sweep& sweep, const Hull& hull);
bool blocks_sight(const Sweep& ray, const Hull& hull);

// `point` itself, if it is inside.
Vec3 closest_point_on_hull(Vec3 point, const Hull& hull);
// A radius of 0 is a ray. A start inside hits at distance 0.
std::optional<SurfaceHit> sweep_sphere_against_hull(Vec3 origin, float radius, Vec3 direction,
                                                    float range, const Hull& hull);

}  // namespace gasworks::sim
