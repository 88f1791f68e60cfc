// Driving a simulation: state and inputs in, state and events out (rule T5).
#pragma once

#include <span>

#include "sim/rules/abilities/input.h"

namespace gasworks::sim {

// Runs the next tick. An actor may have no frame, or several: its late ones first, in order.
void run_tick(Simulation& sim, std::span<const InputFrame> frames = {});

// Fires the timers that are due now, and carries out despawns. Call it after acting on the
// simulation between ticks, as an admin call or a scenario's step does.
void settle(Simulation& sim);

}  // namespace gasworks::sim
