// Targeting's tests against one pawn: an upright capsule at a position.
#pragma once

#include <optional>

#include "sim/core/vector.h"
#include "sim/geometry/capsule.h"
#include "sim/geometry/hit.h"

namespace gasworks::sim {

// An upright box, turned about Z so that its X axis points along its yaw.
struct YawedBox {
  Vec3 center{};
  Vec3 half_extent{};
  float yaw_degrees = 0;
};

// A radius of 0 is a ray. `direction` has unit length. A start inside hits at distance 0.
std::optional<SurfaceHit> sweep_sphere_against_capsule(Vec3 origin, float radius, Vec3 direction,
                                                       float range, Vec3 center, Capsule capsule);

// The box travels `range` along its own yaw. A start that overlaps hits at distance 0.
std::optional<SurfaceHit> sweep_box_against_capsule(const YawedBox& box, float range, Vec3 center,
                                                    Capsule capsule);

// Touching counts.
bool sphere_overlaps_capsule(Vec3 origin, float radius, Vec3 center, Capsule capsule);

// The point of the solid capsule that is nearest to `point`: itself, if it is inside.
Vec3 closest_point_on_capsule(Vec3 point, Vec3 center, Capsule capsule);

}  // namespace gasworks::sim
