// Which depletions are deaths.
#pragma once

namespace gasworks::sim {

class Simulation;
struct AttributeDepleted;

// An empty clip is depleted too. A death is a depletion whose tag is State.Dead, or is one that the
// pawn respawns for.
bool is_death(const Simulation& sim, const AttributeDepleted& event);

}  // namespace gasworks::sim
