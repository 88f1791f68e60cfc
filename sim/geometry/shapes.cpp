#include "sim/geometry/shapes.h"

#include <algorithm>
#include <cmath>

#include "sim/core/math.h"
#include "sim/geometry/sweep.h"

namespace gasworks::sim {
namespace {

PreciseVec3 nearest_on_axis(const PreciseVec3& point, const Axis& axis) {
  return {axis.center.x, axis.center.y,
          std::clamp(point.z, axis.center.z - axis.half_length, axis.center.z + axis.half_length)};
}

// When `start + pace * t`, from outside, first comes within `radius` of the origin.
std::optional<double> time_of_entry(const PreciseVec3& start, const PreciseVec3& pace,
                                    double radius) {
  const double approach = -glm::dot(start, pace);
  const double outside = glm::dot(start, start) - radius * radius;
  const double discriminant = approach * approach - glm::dot(pace, pace) * outside;
  if (approach <= 0 || discriminant < 0) return std::nullopt;
  return outside / (approach + std::sqrt(discriminant));
}

std::optional<double> distance_to_capsule(const PreciseVec3& origin, const PreciseVec3& direction,
                                          const Axis& axis, double radius) {
  if (glm::distance(origin, nearest_on_axis(origin, axis)) <= radius) return 0.0;
  const PreciseVec3 start = origin - axis.center;

  // The endless cylinder comes first. Where the ray enters it says which cap is left to try.
  double height = start.z;
  if (start.x * start.x + start.y * start.y > radius * radius) {
    const std::optional<double> side =
        time_of_entry({start.x, start.y, 0}, {direction.x, direction.y, 0}, radius);
    if (!side) return std::nullopt;
    height += direction.z * *side;
    if (std::abs(height) <= axis.half_length) return side;
  }
  const PreciseVec3 cap{0, 0, std::copysign(axis.half_length, height)};
  return time_of_entry(start - cap, direction, radius);
}

// The hit that faces `toward`, or faces against `direction` if that is on the axis.
SurfaceHit hit_on_capsule(double distance, const PreciseVec3& toward, const PreciseVec3& direction,
                          const Axis& axis, double radius) {
  const PreciseVec3 core = nearest_on_axis(toward, axis);
  const double apart = glm::distance(toward, core);
  const PreciseVec3 normal = apart > 1e-9 ? (toward - core) / apart : -direction;
  return {static_cast<float>(distance), core + normal * radius, normal};
}

}  // namespace

std::optional<SurfaceHit> sweep_sphere_against_capsule(Vec3 origin, float radius, Vec3 direction,
                                                       float range, Vec3 center, Capsule capsule) {
  const Axis axis = axis_of(center, capsule);
  const std::optional<double> distance =
      distance_to_capsule(origin, direction, axis, double{radius} + capsule.radius);
  if (!distance || !(*distance <= range)) return std::nullopt;
  const PreciseVec3 reached = PreciseVec3{origin} + PreciseVec3{direction} * *distance;
  return hit_on_capsule(*distance, reached, direction, axis, capsule.radius);
}

std::optional<SurfaceHit> sweep_box_against_capsule(const YawedBox& box, float range, Vec3 center,
                                                    Capsule capsule) {
  const Axis axis = axis_of(center, capsule);
  const PreciseVec3 forward{cos_degrees(box.yaw_degrees), sin_degrees(box.yaw_degrees), 0};
  const PreciseVec3 right{-forward.y, forward.x, 0};
  const PreciseVec3 half = box.half_extent;
  const PreciseVec3 offset = axis.center - PreciseVec3{box.center};
  const PreciseVec3 local{glm::dot(offset, forward), glm::dot(offset, right), offset.z};

  // Both are upright, so the gaps beside and above stay as they are while the box travels.
  const double beside = std::max(0.0, std::abs(local.y) - half.y);
  const double above = std::max(0.0, std::abs(local.z) - half.z - axis.half_length);
  const double left = double{capsule.radius} * capsule.radius - beside * beside - above * above;
  if (!(left >= 0)) return std::nullopt;
  const double reach = half.x + std::sqrt(left);
  const double distance = std::max(0.0, local.x - reach);
  if (local.x < -reach || !(distance <= range)) return std::nullopt;

  const PreciseVec3 on_box = PreciseVec3{box.center} +
                             forward * std::clamp(local.x, distance - half.x, distance + half.x) +
                             right * std::clamp(local.y, -half.y, half.y) +
                             PreciseVec3{0, 0, std::clamp(local.z, -half.z, half.z)};
  return hit_on_capsule(distance, on_box, forward, axis, capsule.radius);
}

bool sphere_overlaps_capsule(Vec3 origin, float radius, Vec3 center, Capsule capsule) {
  const PreciseVec3 point = origin;
  const PreciseVec3 apart = point - nearest_on_axis(point, axis_of(center, capsule));
  const double reach = double{radius} + capsule.radius;
  return glm::dot(apart, apart) <= reach * reach;
}

Vec3 closest_point_on_capsule(Vec3 point, Vec3 center, Capsule capsule) {
  const PreciseVec3 core = nearest_on_axis(point, axis_of(center, capsule));
  const PreciseVec3 outward = PreciseVec3{point} - core;
  const double apart = glm::length(outward);
  return apart <= capsule.radius ? point : Vec3{core + outward * (capsule.radius / apart)};
}

}  // namespace gasworks::sim
