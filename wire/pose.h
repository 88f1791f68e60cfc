// Positions and angles as other players are sent them: whole centimetres and tenths of a degree.
#pragma once

#include <cstdint>

#include "sim/core/vector.h"

namespace gasworks::wire {

inline constexpr std::int32_t kStepsPerDegree = 10;
inline constexpr std::int32_t kStepsPerTurn = 360 * kStepsPerDegree;

// In Update.moves: an entity, and the five fields of a Pose.
inline constexpr int kNumbersPerMove = 6;

struct Pose {
  std::int32_t x = 0;
  std::int32_t y = 0;
  std::int32_t z = 0;
  std::int32_t yaw = 0;  // In [0, kStepsPerTurn).
  std::int32_t pitch = 0;

  sim::Vec3 position() const { return {x, y, z}; }
  float yaw_degrees() const { return static_cast<float>(yaw) / kStepsPerDegree; }
  float pitch_degrees() const { return static_cast<float>(pitch) / kStepsPerDegree; }

  friend bool operator==(const Pose&, const Pose&) = default;
};

Pose quantise(sim::Vec3 position, float yaw_degrees, float pitch_degrees);

// What to send so that `from` becomes `to`. Its yaw goes the short way round.
Pose difference(const Pose& from, const Pose& to);
Pose advance(const Pose& from, const Pose& difference);

}  // namespace gasworks::wire
