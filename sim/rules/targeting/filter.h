// Holding an actor against a filter.
#pragma once

#include "sim/core/ids.h"
#include "sim/pack/filter.h"

namespace gasworks::sim {

class Simulation;
struct Actor;

// The owner is its own ally, and an actor with no team is everyone else's enemy. The owner need no
// longer exist.
bool filter_allows(Simulation& sim, const ActorFilter& filter, ActorId owner, Team owner_team,
                   const Actor& actor);
bool rejects_as_dead(const Simulation& sim, const ActorFilter& filter, const Actor& actor);

}  // namespace gasworks::sim
