#include "sim/geometry/level_geometry.h"

#include <algorithm>
#include <cmath>

#include "sim/geometry/surfaces.h"

namespace gasworks::sim {

LevelGeometry::LevelGeometry(const LevelShape& shape)
    : owned_(std::make_unique<const Surfaces>(shape)), surfaces_(owned_.get()) {}
LevelGeometry::LevelGeometry(const Surfaces* surfaces) : surfaces_(surfaces) {}
LevelGeometry::LevelGeometry(LevelGeometry&& other) noexcept = default;
LevelGeometry& LevelGeometry::operator=(LevelGeometry&& other) noexcept = default;
LevelGeometry::~LevelGeometry() = default;

std::optional<SurfaceHit> LevelGeometry::first_hit(const Sweep& sweep) const {
  // NaN would match every node of the tree.
  const PreciseVec3 sum = sweep.axis.center + sweep.direction + sweep.radius;
  if (!std::isfinite(sum.x + sum.y + sum.z) || !(sweep.range >= 0)) return std::nullopt;
  std::optional<Contact> first = surfaces_->first_contact(sweep);
  ActorId owner;
  for (const Obstacle& body : bodies_) {
    const std::optional<Contact> contact = first_contact(sweep, body.hull);
    if (!contact || (first && first->distance <= contact->distance)) continue;
    first = contact;
    owner = body.actor;
  }
  if (!first) return std::nullopt;
  return SurfaceHit{static_cast<float>(first->distance), first->point, first->normal, owner};
}

std::optional<SurfaceHit> LevelGeometry::cast_ray(Vec3 origin, Vec3 direction, float range) const {
  return first_hit({{origin}, 0, direction, range});
}

std::optional<SurfaceHit> LevelGeometry::sweep_sphere(Vec3 origin, float radius, Vec3 direction,
                                                      float range) const {
  // Finer than a touch, a sphere is a ray.
  return first_hit({{origin}, radius < kTouchDepth ? 0 : radius, direction, range});
}

std::optional<SurfaceHit> LevelGeometry::sweep_capsule(Vec3 center, Capsule capsule, Vec3 direction,
                                                       float range) const {
  return first_hit({axis_of(center, capsule), capsule.radius, direction, range});
}

bool LevelGeometry::line_of_sight(Vec3 from, Vec3 to, ActorId looked_at) const {
  const PreciseVec3 span = PreciseVec3{to} - PreciseVec3{from};
  const double length = glm::length(span);
  if (!std::isfinite(length)) return false;
  if (length == 0) return true;
  const Sweep ray{{from}, 0, span / length, length};
  return !surfaces_->blocks_sight(ray) && std::ranges::none_of(bodies_, [&](const Obstacle& body) {
    return body.actor != looked_at && blocks_sight(ray, body.hull);
  });
}

float LevelGeometry::lowest() const { return surfaces_->lowest(); }

bool LevelGeometry::overlaps_capsule(Vec3 center, Capsule capsule) const {
  // A sweep may end a touch deep, and its result is then rounded.
  const Axis axis = axis_of(center, capsule);
  return surfaces_->deepest_overlap(axis, capsule.radius, 2 * kTouchDepth).has_value() ||
         std::ranges::any_of(bodies_, [&](const Obstacle& body) {
           return separation(axis, body.hull).distance < capsule.radius - 2 * kTouchDepth;
         });
}

}  // namespace gasworks::sim
