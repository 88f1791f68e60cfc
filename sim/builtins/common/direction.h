// The `direction` of a dodge, a blink or a knockback, and the place that a step is aimed at.
#pragma once

#include <cstdint>
#include <optional>

#include "sim/rules/abilities/ability_context.h"

namespace gasworks::sim {

enum class MoveDirection : std::uint8_t {
  kForward,
  kBackward,
  kLeft,
  kRight,
  kInput,
  kAim,
  kTargetData,
  kAway,
  kToward,
  kHit,
};

Parameter& describe_direction(Parameters& parameters, MoveDirection& direction);

// The way that `mover` is to go, of unit length, and level but for kAim and kHit.
Vec3 resolve_direction(const AbilityContext& ability, MoveDirection direction, const Actor& mover);

// The first actor of the latest target data that the owner knows of, unless the data is a location.
const Actor* known_target(const AbilityContext& ability);
// The latest target data's location; or where its first known actor is now, or was if it has gone.
std::optional<Vec3> target_position(const AbilityContext& ability);

}  // namespace gasworks::sim
