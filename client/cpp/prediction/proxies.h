// Other actors in a client's simulation: there to be aimed at, and no more (rule P2).
#pragma once

#include <span>

#include "client/cpp/state.h"
#include "sim/core/ids.h"

namespace gasworks::sim {
class Simulation;
}

namespace gasworks::client {

// Makes the simulation's actors, all but `self`, just those among `entities`, as they are shown.
void place_proxies(sim::Simulation& sim, sim::ActorId self, std::span<const Entity> entities);

}  // namespace gasworks::client
