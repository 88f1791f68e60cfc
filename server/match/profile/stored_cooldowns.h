// A pawn's long cooldowns to and from their stored form (rule B17).
#pragma once

#include <vector>

#include "server/model/profile.h"
#include "sim/rules/simulation.h"

namespace gasworks::match {

// Returns those that the pawn now has, under the pack's names. The others have run out, or are no
// cooldowns of this pack.
std::vector<store::Cooldown> restore_cooldowns(sim::Simulation& sim, sim::Actor& actor,
                                               const store::PlayerState& stored,
                                               store::WallTime match_start);

std::vector<store::Cooldown> read_cooldowns(const sim::Pack& pack, const sim::Actor& actor,
                                            store::WallTime match_start);

// Ends the stored cooldowns that `stored` lacks, as the save that had them was refused.
void drop_unstored_cooldowns(sim::Simulation& sim, sim::Actor& actor,
                             const store::PlayerState& stored);

}  // namespace gasworks::match
