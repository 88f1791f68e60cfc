// Ending active effects (rule E7).
#pragma once

#include <cstdint>

#include "sim/core/ids.h"
#include "sim/core/limits.h"
#include "sim/core/list.h"
#include "sim/state/results.h"

namespace gasworks::sim {

class Simulation;
struct Actor;
struct TagQuery;

inline constexpr std::int32_t kAllStacks = kMaxStacks;

// Takes away stacks, and with the last of them the effect. Does nothing if it has gone already.
void remove_effect(Simulation& sim, Actor& actor, Handle handle, std::int32_t stacks = kAllStacks,
                   RemovalCause cause = RemovalCause::kRemovedEarly);

// The instances of `effect`, if it is given, and those that `query` selects (rule E5); oldest
// first. A query selects a stored cooldown only by naming one of its tags (rule B17).
List<Handle, 16> select_effects(const Simulation& sim, const Actor& actor, EffectId effect,
                                const TagQuery& query);

// Takes up to `stacks` from each instance.
void remove_effects(Simulation& sim, Actor& actor, EffectId effect, const TagQuery& query,
                    std::int32_t stacks = kAllStacks);

// Over all its instances, inhibited ones too.
std::int32_t count_stacks(const Actor& actor, EffectId effect);

}  // namespace gasworks::sim
