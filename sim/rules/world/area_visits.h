// An area's account of who has been in it between two pulses (rule H3).
#pragma once

#include "sim/state/actor.h"

namespace gasworks::sim {

class Simulation;

// Follows this tick's paths. True if somebody is now to be acted on, ahead of the next pulse.
bool note_visits(Simulation& sim, Area& area);

// Those, nearest first. As the area ends, they are all who have come in since its last pulse.
HitList serve_visits(Simulation& sim, Area& area, bool ending);

// Those inside, but for any that it has acted on since the last pulse. A new period begins.
HitList serve_pulse(Simulation& sim, Area& area);

}  // namespace gasworks::sim
