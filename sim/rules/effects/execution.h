// An effect acting on base values: once if it is instant, or at each period (rules E1 and E3).
#pragma once

#include "sim/state/active_effect.h"

namespace gasworks::sim {

class Simulation;
struct Actor;

// `spec` must outlive any reaction.
void execute_instant(Simulation& sim, Actor& target, const EffectSpec& spec);
// Does nothing if the effect has gone or is inhibited.
void execute_periodic(Simulation& sim, Actor& target, Handle handle);

}  // namespace gasworks::sim
