// The abilities and levels that play wins (rule B16).
#pragma once

#include <algorithm>

#include "sim/rules/abilities/grants.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {

inline void describe_lifetime(Parameters& parameters, Lifetime& keep) {
  parameters.add_choice("keep", &keep, kLifetimeWords,
                        "Until a respawn, until the match ends, or for good in the profile.");
}

// With no `input`, it keeps the one that it was last granted with for that lifetime.
inline void win_grant(Simulation& sim, Actor& actor, AbilityId ability, Lifetime keep,
                      std::int32_t level, TagId input) {
  if (actor.control == Control::kProxy) return;
  if (const AbilityGrant* held = find_grant(actor, ability, source_for(keep))) {
    level = std::max(level, held->level);
    if (!input) input = held->input;
    if (level == held->level && input == held->input) return;
  }
  if (keep != Lifetime::kLife) note_gain(sim);
  if (keep == Lifetime::kProfile) sim.report(StoredGrantChanged{actor.id, ability, level, input});
  grant_ability(sim, actor, {ability, level, input, source_for(keep)});
}

}  // namespace gasworks::sim
