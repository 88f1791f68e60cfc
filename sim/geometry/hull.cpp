#include "sim/geometry/hull.h"

#include <cmath>

namespace gasworks::sim {
namespace {

// What is upright stays so when it is turned, so the hull's core is a box along the axes here.
Axis in_frame_of(const Hull& hull, const Axis& axis) {
  return {hull.turn_in(axis.center - PreciseVec3{hull.center}), axis.half_length};
}

Sweep in_frame_of(const Hull& hull, const Sweep& sweep) {
  return {in_frame_of(hull, sweep.axis), sweep.radius + hull.radius, hull.turn_in(sweep.direction),
          sweep.range};
}

Bounds core_of(const Hull& hull) { return {-hull.core, hull.core}; }

// From the core's surface, in its frame, to the hull's, in the world's.
template <class Touch>
Touch on_surface(const Hull& hull, Touch touch) {
  touch.normal = hull.turn_out(touch.normal);
  touch.point =
      PreciseVec3{hull.center} + hull.turn_out(touch.point) + touch.normal * double{hull.radius};
  if (hull.radius > 0) touch.flatness = touch.normal.z;
  return touch;
}

}  // namespace

Bounds bounds_of(const Hull& hull) {
  const Vec2 turn = glm::abs(hull.forward);
  const Vec3 half = Vec3{hull.core.x * turn.x + hull.core.y * turn.y,
                         hull.core.x * turn.y + hull.core.y * turn.x, hull.core.z} +
                    hull.radius;
  return {hull.center - half, hull.center + half};
}

Separation separation(const Axis& axis, const Hull& hull) {
  Separation apart = on_surface(hull, separation(in_frame_of(hull, axis), core_of(hull)));
  apart.distance -= hull.radius;
  return apart;
}

std::optional<Contact> first_contact(const Sweep& sweep, const Hull& hull) {
  const std::optional<Contact> contact = first_contact(in_frame_of(hull, sweep), core_of(hull));
  return contact ? std::optional(on_surface(hull, *contact)) : std::nullopt;
}

bool blocks_sight(const Sweep& ray, const Hull& hull) {
  if (hull.radius == 0) return blocks_sight(in_frame_of(hull, ray), core_of(hull));
  const std::optional<Contact> contact = first_contact(ray, hull);
  return contact && contact->distance < ray.range - kTouchDepth;
}

Vec3 closest_point_on_hull(Vec3 point, const Hull& hull) {
  const Separation apart = separation({point}, hull);
  return apart.distance <= 0 ? point : Vec3{apart.point};
}

std::optional<SurfaceHit> sweep_sphere_against_hull(Vec3 origin, float radius, Vec3 direction,
                                                    float range, const Hull& hull) {
  if (const Separation apart = separation({origin}, hull); apart.distance <= radius) {
    return SurfaceHit{0, apart.point, apart.normal};
  }
  const std::optional<Contact> contact = first_contact({{origin}, radius, direction, range}, hull);
  if (!contact) return std::nullopt;
  return SurfaceHit{static_cast<float>(contact->distance), contact->point, contact->normal};
}

}  // namespace gasworks::sim
