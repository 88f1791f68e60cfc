// The place that a step means: by an actor, or one that is named.
#pragma once

#include <optional>

#include "sim/core/vector.h"
#include "sim/geometry/movement.h"
#include "sim/rules/abilities/ability_context.h"

namespace gasworks::sim {

// One that the actor has remembered, or else the level's.
std::optional<Vec3> place_named(const Simulation& sim, const Actor& actor, NameId name);

struct Whereabouts {
  enum class At : std::uint8_t { kSelf, kTarget, kInstigator, kSummoner };

  At at = At::kSelf;
  NameId place;
  Vec3 offset{};

  void describe(Parameters& parameters);

  // On the ground, before the offset. Nothing if the actor has gone or the place is unknown.
  std::optional<Vec3> find(const AbilityContext& ability) const;
  // Where a pawn of this size stands there. The offset is swept, so it leads through no wall.
  Vec3 stand_at(const AbilityContext& ability, Vec3 feet, const MovementSettings& settings) const;
};

}  // namespace gasworks::sim
