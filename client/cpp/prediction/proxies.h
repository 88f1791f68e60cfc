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

// For the formulas that count players and points.
void place_scoreboard(sim::Simulation& sim, std::span<const Player> players,
                      std::span<const std::int32_t> team_scores);

}  // namespace gasworks::client
