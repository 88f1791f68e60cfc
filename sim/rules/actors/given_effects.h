// The effects that a pawn or the equipped item gives its owner (rules B13 and D9).
#pragma once

#include <span>

#include "sim/state/actor.h"

namespace gasworks::sim {

class Simulation;

// Applies those that this source has not given already: one may have survived a respawn.
void give_effects(Simulation& sim, Actor& actor, std::span<const EffectId> effects,
                  GrantSource source);
// A stored cooldown runs on, and is not given again while it does (rule B17).
void take_back_effects(Simulation& sim, Actor& actor, GrantSource source);

}  // namespace gasworks::sim
