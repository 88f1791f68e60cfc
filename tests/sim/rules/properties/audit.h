// Works out afresh what an actor's running totals should be.
#pragma once

#include <string>

#include "sim/rules/simulation.h"

namespace gasworks::test {

// The first thing that is wrong with a settled simulation, or nothing.
std::string audit(const sim::Simulation& sim);

}  // namespace gasworks::test
