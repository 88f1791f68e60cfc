// Carries out a scenario's step on a simulation.
#pragma once

#include <span>

#include "tools/scenario/scenario.h"

namespace gasworks::scenario {

// A `wait` is one tick here, and an `expect` is nothing. `cast` holds the id of each of the
// scenario's actors. A step that does not bring its own needs it to exist.
void perform(sim::Simulation& sim, std::span<sim::ActorId> cast, const ScenarioStep& step);

}  // namespace gasworks::scenario
