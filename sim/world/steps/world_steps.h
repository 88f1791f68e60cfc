// The world's steps, a file each, and how they read their numbers.
#pragma once

#include <algorithm>
#include <cmath>

#include "sim/abilities/ability_context.h"
#include "sim/registry.h"
#include "sim/simulation.h"

namespace gasworks::sim {

// In centimetres: across the largest level.
inline constexpr float kLongestWay = 4 * kMaxLevelCoordinate;

// NaN is zero, so that none gets into a position.
inline float evaluate_within(const AbilityContext& ability, const Formula& formula, float lowest,
                             float highest, const Actor* target = nullptr) {
  const double value = ability.evaluate(formula, target);
  return static_cast<float>(std::clamp<double>(std::isnan(value) ? 0 : value, lowest, highest));
}

void register_add_score(Registry& registry);
void register_blink(Registry& registry);
void register_despawn(Registry& registry);
void register_face_target(Registry& registry);
void register_jump(Registry& registry);
void register_launch(Registry& registry);
void register_move_to_target(Registry& registry);
void register_respawn(Registry& registry);
void register_root_motion(Registry& registry);
void register_spawn_area(Registry& registry);
void register_spawn_pawn(Registry& registry);
void register_spawn_projectile(Registry& registry);

}  // namespace gasworks::sim
