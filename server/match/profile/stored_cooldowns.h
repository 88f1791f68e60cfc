// A pawn's long cooldowns to and from their stored form (rule B17).
#pragma once

#include <vector>

#include "server/store/profile.h"
#include "sim/simulation.h"

namespace gasworks::match {

// Returns those that the pawn now has, under the pack's names. The others have run out, or are no
// cooldowns of this pack.
std::vector<store::Cooldown> restore_cooldowns(sim::Simulation& sim, sim::Actor& actor,
                                               const store::PlayerState& stored,
                                               store::WallTime match_start);

std::vector<store::Cooldown> read_cooldowns(const sim::Pack& pack, const sim::Actor& actor,
                                            store::WallTime match_start);

// Of a cooldown whose stacks all end together, as for three uses a day, the end does not tell how
// many there are. So that is stored too, as a value named "<effect>.stacks".
std::vector<store::AttributeValue> read_stack_counts(const sim::Pack& pack,
                                                     const sim::Actor& actor);

}  // namespace gasworks::match
