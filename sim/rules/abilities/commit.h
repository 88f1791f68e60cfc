// Costs and cooldowns (rules B2, B3, B5 and B15).
#pragma once

#include <cstdint>

#include "sim/core/ids.h"
#include "sim/core/time.h"

namespace gasworks::sim {

class AbilityContext;
class Simulation;
struct Actor;
struct EventPayload;
struct Pack;

enum class CommitPart : std::uint8_t { kBoth, kCost, kCooldown };

bool is_on_cooldown(const Pack& pack, const Actor& actor, AbilityId ability);
// Zero if it is ready, or only a loose tag holds it. kLongestDuration under an infinite effect.
Duration cooldown_left(const Simulation& sim, const Actor& actor, AbilityId ability);
// How many times it could be used before its cooldown stops it: 1 or 0 unless it has charges.
std::int32_t charges_left(const Pack& pack, const Actor& actor, AbilityId ability);
// A cost's formula sees the variables of the activation with `key`, and `event` if there is one.
bool can_afford(Simulation& sim, Actor& actor, AbilityId ability, std::int32_t level,
                PredictionKey key = 0, const EventPayload* event = nullptr);

// Applies the cost and the cooldown without checking them.
void pay(AbilityContext& ability, CommitPart part);
// Checks and pays, or else cancels the ability.
void commit(AbilityContext& ability, CommitPart part);

}  // namespace gasworks::sim
