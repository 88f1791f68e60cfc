// How the world's steps read their numbers.
#pragma once

#include <algorithm>
#include <cmath>

#include "sim/geometry/level_shape.h"
#include "sim/rules/abilities/ability_context.h"

namespace gasworks::sim {

// In centimetres: across the largest level.
inline constexpr float kLongestWay = 4 * kMaxLevelCoordinate;

// NaN is zero, so that none gets into a position.
inline float evaluate_within(const AbilityContext& ability, const Formula& formula, float lowest,
                             float highest, const Actor* target = nullptr) {
  const double value = ability.evaluate(formula, target);
  return static_cast<float>(std::clamp<double>(std::isnan(value) ? 0 : value, lowest, highest));
}

}  // namespace gasworks::sim
