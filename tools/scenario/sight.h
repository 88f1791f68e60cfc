// Who can see whom at this instant, with none of the allowance for latency that fog of war makes.
#pragma once

#include "sim/rules/simulation.h"

namespace gasworks::scenario {

// By its own eyes or, where the pack shares vision, by its side's.
bool sees(const sim::Simulation& sim, const sim::Actor& viewer, const sim::Actor& actor);

}  // namespace gasworks::scenario
