// A refused claim, written out beside what the server found.
#pragma once

#include "server/model/reports.h"
#include "sim/rules/simulation.h"

namespace gasworks::match {

// Call it in the tick of the refusal. Actors are placed where they were at the claim's view time.
RefusedClaim describe_refusal(const sim::Simulation& sim, const sim::RefusedClaim& refused);

}  // namespace gasworks::match
