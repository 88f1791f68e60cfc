// Keeps a pawn's stored grants equal to its player's profile.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "server/model/profile.h"
#include "sim/rules/simulation.h"

namespace gasworks::match {

// Grants and revokes only what differs, so running abilities go on, and what was won for a life
// or a match stays. Returns a line for each name that the pack lacks.
std::vector<std::string> apply_grants(sim::Simulation& sim, sim::Actor& actor,
                                      const std::vector<store::Grant>& grants,
                                      sim::GrantSource source = sim::GrantSource::kStored);

store::GrantChange grant_change_of(const sim::Pack& pack, const sim::StoredGrantChanged& event);

}  // namespace gasworks::match
