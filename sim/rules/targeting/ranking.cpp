#include "sim/rules/targeting/ranking.h"

#include <algorithm>

namespace gasworks::sim {
namespace {

// More than rounding can put between a cosine and the bound on it.
constexpr float kCosineSlack = 2e-6F;

}  // namespace

Ranking Ranking::closest_to_aim_first(Vec3 origin, float reach, Aim aim) {
  const Vec3 ahead = direction_of(aim);
  const Vec3 right = right_of(aim);
  return {origin, reach, Axes{ahead, right, glm::cross(ahead, right)}};
}

float Ranking::off_aim(const Axes& aim, Vec3 center, float distance) const {
  return -glm::dot(distance > 0 ? (center - origin_) / distance : Vec3{0, 0, -1}, aim.ahead);
}

float Ranking::least_off_aim(const Axes& aim, Vec3 low, Vec3 high, float distance,
                             float furthest) const {
  // Exact for a heap of actors on one spot, so that the first of them settles it.
  if (low == high) return off_aim(aim, low, distance);
  if (distance == 0) return -1 - kCosineSlack;

  // Along each of the aim's axes, the box lies between `middle - half` and `middle + half`.
  const Vec3 near_corner = low - origin_;
  const Vec3 far_corner = high - origin_;
  const auto along_axes = [&](Vec3 offset, auto each) {
    return Vec3{glm::dot(offset, each(aim.ahead)), glm::dot(offset, each(aim.right)),
                glm::dot(offset, each(aim.up))};
  };
  const Vec3 middle = along_axes((near_corner + far_corner) / 2.0F, [](Vec3 axis) { return axis; });
  const Vec3 half =
      along_axes((far_corner - near_corner) / 2.0F, [](Vec3 axis) { return glm::abs(axis); });
  const float ahead = std::min(middle.x + half.x, furthest);
  // Straying from the aim takes a point further round if it is in front, and back if it is behind.
  const Vec3 aside = glm::max(glm::abs(middle) + (ahead > 0 ? -half : half), 0.0F);
  const float length = glm::length(Vec3{ahead, aside.y, aside.z});
  return (length > 0 ? -ahead / length : -1) - kCosineSlack;
}

}  // namespace gasworks::sim
