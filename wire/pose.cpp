#include "wire/pose.h"

#include <algorithm>
#include <cmath>

#include "sim/core/assert.h"

namespace gasworks::wire {
namespace {

// Keeps the difference of two values inside 32 bits, however far something has fallen.
constexpr std::int32_t kFurthestStep = 1'000'000'000;

std::int32_t nearest_step(float value) {
  if (std::isnan(value)) return 0;
  const double bounded = std::clamp<double>(value, -kFurthestStep, kFurthestStep);
  return static_cast<std::int32_t>(bounded < 0 ? bounded - 0.5 : bounded + 0.5);
}

std::int32_t bounded_sum(std::int32_t a, std::int32_t b) {
  return static_cast<std::int32_t>(
      std::clamp<std::int64_t>(std::int64_t{a} + b, -kFurthestStep, kFurthestStep));
}

std::int32_t within_turn(std::int32_t steps) {
  const std::int32_t rest = steps % kStepsPerTurn;
  return rest < 0 ? rest + kStepsPerTurn : rest;
}

}  // namespace

Pose quantise(sim::Vec3 position, float yaw_degrees, float pitch_degrees) {
  return {nearest_step(position.x), nearest_step(position.y), nearest_step(position.z),
          within_turn(nearest_step(yaw_degrees * kStepsPerDegree)),
          nearest_step(pitch_degrees * kStepsPerDegree)};
}

Pose difference(const Pose& from, const Pose& to) {
  GASWORKS_ASSERT(from.yaw == within_turn(from.yaw) && to.yaw == within_turn(to.yaw));
  constexpr std::int32_t kHalfTurn = kStepsPerTurn / 2;
  return {to.x - from.x, to.y - from.y, to.z - from.z,
          within_turn(to.yaw - from.yaw + kHalfTurn) - kHalfTurn, to.pitch - from.pitch};
}

Pose advance(const Pose& from, const Pose& difference) {
  return {bounded_sum(from.x, difference.x), bounded_sum(from.y, difference.y),
          bounded_sum(from.z, difference.z), within_turn(bounded_sum(from.yaw, difference.yaw)),
          bounded_sum(from.pitch, difference.pitch)};
}

}  // namespace gasworks::wire
