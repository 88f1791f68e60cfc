// Carries out a scenario's step on a simulation.
#pragma once

#include <span>

#include "tools/scenario/scenario.h"

namespace gasworks::scenario {

// A `wait` is one tick here, and an `expect` is nothing. Any other step's actor must exist. `cast`
// holds the id of each of the scenario's actors.
void perform(sim::Simulation& sim, std::span<const sim::ActorId> cast, const ScenarioStep& step);

}  // namespace gasworks::scenario
