#include "sim/geometry/sweep.h"

#include <cmath>

namespace gasworks::sim {
namespace {

constexpr int kMaxAdvances = 32;
constexpr double kArrivedWithin = 1e-4;
// A sweep that ends on a surface looks this much further to tell a hit from a graze.
constexpr double kLookBeyond = 1;
// Lets a shape that is already too deep slide along the surface, despite rounding.
constexpr double kSlidingAllowance = 1e-6;

// Moves on from `travelled`, where the axis is `apart`, until it is `target` from the solid.
// Returns false if it is not before `limit`.
//
// The distance between two convex shapes is a convex function of the travel, so Newton's method
// never overshoots: each advance goes to the plane that separates them. It takes one advance to
// reach a face and a few to reach an edge.
template <class Solid>
bool advance_to(double target, double limit, const Sweep& sweep, const Solid& solid,
                double& travelled, Separation& apart) {
  for (int i = 0; i < kMaxAdvances; ++i) {
    const double gap = apart.distance - target;
    const double approach = -glm::dot(apart.normal, sweep.direction);
    if (approach <= 0 || gap > approach * (limit - travelled)) return false;
    if (gap <= kArrivedWithin) break;
    travelled += gap / approach;
    apart = separation({sweep.axis.center + sweep.direction * travelled, sweep.axis.half_length},
                       solid);
  }
  return true;
}

template <class Solid>
std::optional<Contact> sweep_round_shape(const Sweep& sweep, const Solid& solid) {
  Separation apart = separation(sweep.axis, solid);
  const double too_deep = std::min(sweep.radius - std::min(kTouchDepth, sweep.radius / 2),
                                   apart.distance - kSlidingAllowance);
  double travelled = 0;
  if (!advance_to(sweep.radius, sweep.range, sweep, solid, travelled, apart)) return std::nullopt;
  const Contact contact{travelled, apart.point, apart.normal, apart.flatness};
  if (!advance_to(too_deep, sweep.range + kLookBeyond, sweep, solid, travelled, apart)) {
    return std::nullopt;
  }
  return contact;
}

PreciseVec3 end_of(const Sweep& sweep) { return sweep.axis.center + sweep.direction * sweep.range; }

Contact ray_contact(const Sweep& ray, double distance, const PreciseVec3& normal) {
  return {distance, ray.axis.center + ray.direction * distance, normal, std::abs(normal.z)};
}

std::optional<Contact> ray_from_within(const Sweep& ray, const Separation& apart) {
  const bool touching = apart.distance >= -kTouchDepth;
  if (touching && glm::dot(apart.normal, ray.direction) >= 0) return std::nullopt;
  return ray_contact(ray, 0, apart.normal);
}

std::optional<Contact> ray_against(const Sweep& ray, Floor floor) {
  const double height = ray.axis.center.z;
  if (height <= 0) return ray_from_within(ray, separation(ray.axis, floor));
  if (height > -ray.direction.z * ray.range) return std::nullopt;
  Contact contact = ray_contact(ray, height / -ray.direction.z, {0, 0, 1});
  contact.point.z = 0;
  return contact;
}

std::optional<Contact> ray_against(const Sweep& ray, const Bounds& box) {
  double enter = 0;
  double leave = ray.range;
  int entered_axis = -1;
  for (int i = 0; i < 3; ++i) {
    const double low = box.min[i] - ray.axis.center[i];
    const double high = box.max[i] - ray.axis.center[i];
    const double pace = ray.direction[i];
    if (pace == 0) {
      if (low > 0 || high < 0) return std::nullopt;
      continue;
    }
    const double first = (pace > 0 ? low : high) / pace;
    if (first > enter) {
      enter = first;
      entered_axis = i;
    }
    leave = std::min(leave, (pace > 0 ? high : low) / pace);
  }
  if (enter > leave) return std::nullopt;
  if (entered_axis < 0) return ray_from_within(ray, separation(ray.axis, box));
  PreciseVec3 normal{};
  normal[entered_axis] = ray.direction[entered_axis] > 0 ? -1 : 1;
  return ray_contact(ray, enter, normal);
}

std::optional<Contact> ray_against(const Sweep& ray, const Face& face) {
  const double height = face.height_of(ray.axis.center);
  const double climb = glm::dot(face.normal, ray.direction);
  if (height * climb >= 0 || std::abs(height) > std::abs(climb) * ray.range) return std::nullopt;
  const Contact contact =
      ray_contact(ray, -height / climb, height > 0 ? face.normal : -face.normal);
  if (!face.covers(contact.point)) return std::nullopt;
  return contact;
}

// Settles most triangles at once, the ground under a walker among them.
bool stays_clear_of_plane(const Sweep& sweep, const Face& face) {
  const double reach = sweep.radius - std::min(kTouchDepth, sweep.radius / 2) +
                       sweep.axis.half_length * std::abs(face.normal.z);
  const double first = face.height_of(sweep.axis.center);
  const double last = first + glm::dot(face.normal, sweep.direction) * (sweep.range + kLookBeyond);
  return std::min(first, last) > reach || std::max(first, last) < -reach;
}

PreciseVec3 lifted_off(const PreciseVec3& point, const Bounds& box) {
  const Separation apart = separation({point}, box);
  if (std::abs(apart.distance) > kTouchDepth) return point;
  return point + apart.normal * (2 * kTouchDepth);
}

}  // namespace

Bounds Sweep::bounds() const {
  const PreciseVec3& from = axis.center;
  const PreciseVec3 to = end_of(*this);
  // The margin covers the rounding to floats.
  const PreciseVec3 reach = half_extent() + kTouchDepth;
  return {{std::min(from.x, to.x) - reach.x, std::min(from.y, to.y) - reach.y,
           std::min(from.z, to.z) - reach.z},
          {std::max(from.x, to.x) + reach.x, std::max(from.y, to.y) + reach.y,
           std::max(from.z, to.z) + reach.z}};
}

std::optional<Contact> first_contact(const Sweep& sweep, Floor floor) {
  return sweep.radius > 0 ? sweep_round_shape(sweep, floor) : ray_against(sweep, floor);
}

std::optional<Contact> first_contact(const Sweep& sweep, const Bounds& box) {
  return sweep.radius > 0 ? sweep_round_shape(sweep, box) : ray_against(sweep, box);
}

std::optional<Contact> first_contact(const Sweep& sweep, const Triangle& triangle) {
  const Face face(triangle);
  if (sweep.radius <= 0) return ray_against(sweep, face);
  if (stays_clear_of_plane(sweep, face)) return std::nullopt;
  return sweep_round_shape(sweep, face);
}

bool blocks_sight(const Sweep& ray, Floor /*floor*/) {
  return std::min(ray.axis.center.z, end_of(ray).z) < -kTouchDepth;
}

bool blocks_sight(const Sweep& ray, const Bounds& box) {
  if (!ray_against(ray, box)) return false;
  const PreciseVec3 from = lifted_off(ray.axis.center, box);
  const PreciseVec3 span = lifted_off(end_of(ray), box) - from;
  const double length = glm::length(span);
  return length > 0 && ray_against({{from}, 0, span / length, length}, box).has_value();
}

bool blocks_sight(const Sweep& ray, const Triangle& triangle) {
  const Face face(triangle);
  return std::abs(face.height_of(ray.axis.center)) > kTouchDepth &&
         std::abs(face.height_of(end_of(ray))) > kTouchDepth && ray_against(ray, face).has_value();
}

}  // namespace gasworks::sim
