// From the predicted slice to what a game draws.
#pragma once

#include "client/cpp/state.h"

namespace gasworks::sim {
class Simulation;
struct Actor;
}  // namespace gasworks::sim

namespace gasworks::client {

// All but its position and aim, which change between ticks.
void show_actor(const sim::Simulation& sim, const sim::Actor& actor, Entity& entity);

// The state's abilities, effects, inventory and targeting.
void show_ability_system(sim::Simulation& sim, sim::Actor& actor, State& state);

}  // namespace gasworks::client
