// Catches state that a snapshot leaves out, by running each step again from one (rules P1 and P5).
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "sim/rules/simulation.h"

namespace gasworks::scenario {

// Runs `step` on `sim`, and on a new simulation that is given only the game and the match's bytes.
// Says how the two then differ, if they do.
std::optional<std::string> run_twice(sim::Simulation& sim,
                                     const std::shared_ptr<const sim::Game>& game,
                                     const std::function<void(sim::Simulation&)>& step);

}  // namespace gasworks::scenario
