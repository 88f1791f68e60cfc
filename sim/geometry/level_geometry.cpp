#include "sim/geometry/level_geometry.h"

#include <cmath>

#include "sim/geometry/surfaces.h"

namespace gasworks::sim {
namespace {

std::optional<SurfaceHit> first_hit_of(const Surfaces& surfaces, const Sweep& sweep) {
  // NaN would match every node of the tree.
  const PreciseVec3 sum = sweep.axis.center + sweep.direction + sweep.radius;
  if (!std::isfinite(sum.x + sum.y + sum.z) || !(sweep.range >= 0)) return std::nullopt;
  const std::optional<Contact> contact = surfaces.first_contact(sweep);
  if (!contact) return std::nullopt;
  return SurfaceHit{static_cast<float>(contact->distance), contact->point, contact->normal};
}

}  // namespace

LevelGeometry::LevelGeometry(const LevelShape& shape)
    : surfaces_(std::make_unique<const Surfaces>(shape)) {}
LevelGeometry::LevelGeometry(LevelGeometry&& other) noexcept = default;
LevelGeometry& LevelGeometry::operator=(LevelGeometry&& other) noexcept = default;
LevelGeometry::~LevelGeometry() = default;

std::optional<SurfaceHit> LevelGeometry::cast_ray(Vec3 origin, Vec3 direction, float range) const {
  return first_hit_of(*surfaces_, {{origin}, 0, direction, range});
}

std::optional<SurfaceHit> LevelGeometry::sweep_sphere(Vec3 origin, float radius, Vec3 direction,
                                                      float range) const {
  // Finer than a touch, a sphere is a ray.
  return first_hit_of(*surfaces_, {{origin}, radius < kTouchDepth ? 0 : radius, direction, range});
}

std::optional<SurfaceHit> LevelGeometry::sweep_capsule(Vec3 center, Capsule capsule, Vec3 direction,
                                                       float range) const {
  return first_hit_of(*surfaces_, {axis_of(center, capsule), capsule.radius, direction, range});
}

bool LevelGeometry::line_of_sight(Vec3 from, Vec3 to) const {
  const PreciseVec3 span = PreciseVec3{to} - PreciseVec3{from};
  const double length = glm::length(span);
  if (!std::isfinite(length)) return false;
  return length == 0 || !surfaces_->blocks_sight({{from}, 0, span / length, length});
}

float LevelGeometry::lowest() const { return surfaces_->lowest(); }

bool LevelGeometry::overlaps_capsule(Vec3 center, Capsule capsule) const {
  // A sweep may end a touch deep, and its result is then rounded.
  return surfaces_->deepest_overlap(axis_of(center, capsule), capsule.radius, 2 * kTouchDepth)
      .has_value();
}

}  // namespace gasworks::sim
