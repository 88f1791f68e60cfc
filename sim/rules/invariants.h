// What is true of a match's state between ticks.
#pragma once

namespace gasworks::sim {

class Simulation;

// For builds with assertions. It goes through the lists of a few actors only, and of the next few
// at the next tick, so that a large match stays fast enough to debug.
void assert_invariants(const Simulation& sim);

}  // namespace gasworks::sim
