// Whether a match that was read agrees with its pack and with itself.
#pragma once

#include "sim/rules/simulation.h"
#include "wire/problem.h"

namespace gasworks::wire {

// Its ids must already be in range.
[[nodiscard]] Problem check_match(const sim::MatchState& state,
                                  const sim::SimulationOptions& options, const sim::Game& game);

}  // namespace gasworks::wire
