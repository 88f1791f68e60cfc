#include "sim/geometry/solids.h"

#include <cmath>

namespace gasworks::sim {
namespace {

// An edge belongs to both its triangles by this much, in centimetres, so that no ray finds a crack.
constexpr double kEdgeOverlap = 1e-6;

struct NearestPair {
  PreciseVec3 on_edge{};
  PreciseVec3 to_axis{};
  double distance_squared = 0;
};

NearestPair nearest_to_edge(const Axis& axis, const PreciseVec3& from, const PreciseVec3& to) {
  const PreciseVec3 edge = to - from;
  const PreciseVec3 center = axis.center - from;
  const auto height_on_axis = [&](double share) {
    return std::clamp(share * edge.z, center.z - axis.half_length, center.z + axis.half_length);
  };
  // Nearest as seen from above; then each end is drawn toward the other, which settles both.
  const double level_length_squared = edge.x * edge.x + edge.y * edge.y;
  const double level_reach = center.x * edge.x + center.y * edge.y;
  double share =
      level_length_squared > 0 ? std::clamp(level_reach / level_length_squared, 0.0, 1.0) : 0.0;
  share = std::clamp(
      (level_reach + height_on_axis(share) * edge.z) / (level_length_squared + edge.z * edge.z),
      0.0, 1.0);
  const PreciseVec3 along = edge * share;
  const PreciseVec3 to_axis = PreciseVec3{center.x, center.y, height_on_axis(share)} - along;
  return {from + along, to_axis, glm::dot(to_axis, to_axis)};
}

Separation separation_from_within(const Axis& axis, const Bounds& box) {
  Separation best{.distance = -HUGE_VAL};
  // Up comes first, so that it wins a tie.
  for (int i = 2; i >= 0; --i) {
    for (const double side : {1.0, -1.0}) {
      const double face = side > 0 ? box.max[i] : box.min[i];
      const double distance = (axis.center[i] - face) * side - (i == 2 ? axis.half_length : 0);
      if (distance <= best.distance) continue;
      best = {.distance = distance, .point = axis.center};
      best.point[i] = face;
      best.normal[i] = side;
      best.flatness = best.normal.z;
    }
  }
  return best;
}

}  // namespace

Face::Face(const Triangle& triangle)
    : a(triangle.a),
      b(triangle.b),
      c(triangle.c),
      normal(glm::normalize(glm::cross(b - a, c - a))) {}

bool Face::covers(const PreciseVec3& point) const {
  const auto within = [&](const PreciseVec3& from, const PreciseVec3& to) {
    const PreciseVec3 edge = to - from;
    const double side = glm::dot(glm::cross(edge, point - from), normal);
    return side >= 0 || side * side <= kEdgeOverlap * kEdgeOverlap * glm::dot(edge, edge);
  };
  return within(a, b) && within(b, c) && within(c, a);
}

Separation separation(const Axis& axis, Floor /*floor*/) {
  return {axis.center.z - axis.half_length, {axis.center.x, axis.center.y, 0}, {0, 0, 1}, 1};
}

Separation separation(const Axis& axis, const Bounds& box) {
  const PreciseVec3& center = axis.center;
  const PreciseVec3 point{std::clamp<double>(center.x, box.min.x, box.max.x),
                          std::clamp<double>(center.y, box.min.y, box.max.y),
                          std::clamp<double>(center.z, box.min.z, box.max.z)};
  PreciseVec3 to_axis = center - point;
  to_axis.z -= std::clamp(to_axis.z, -axis.half_length, axis.half_length);
  const double distance = glm::length(to_axis);
  if (distance == 0) return separation_from_within(axis, box);
  return {distance, point, to_axis / distance, to_axis.z > 0 ? 1.0 : 0.0};
}

Separation separation(const Axis& axis, const Face& face) {
  const double height = face.height_of(axis.center);
  const bool in_front = height > 0 || (height == 0 && face.normal.z >= 0);
  const PreciseVec3 normal = in_front ? face.normal : -face.normal;
  const double flatness = std::abs(normal.z);

  // The axis's nearer end, or where it passes through the plane, may lie over the face itself.
  const double clearance = std::abs(height) - axis.half_length * flatness;
  PreciseVec3 nearest = axis.center;
  if (flatness > 0) {
    nearest.z -= std::copysign(std::min(axis.half_length, std::abs(height) / flatness), normal.z);
  }
  if (face.covers(nearest)) {
    return {clearance, nearest - normal * std::max(clearance, 0.0), normal, flatness};
  }

  NearestPair best = nearest_to_edge(axis, face.a, face.b);
  for (const NearestPair& pair :
       {nearest_to_edge(axis, face.b, face.c), nearest_to_edge(axis, face.c, face.a)}) {
    if (pair.distance_squared < best.distance_squared) best = pair;
  }
  const double distance = std::sqrt(best.distance_squared);
  return {distance, best.on_edge, distance > 0 ? best.to_axis / distance : normal, flatness};
}

}  // namespace gasworks::sim
