// What an active effect holds while it is in force, and the tags that decide that (rules E6, E7).
#pragma once

#include "sim/state/active_effect.h"

namespace gasworks::sim {

class Simulation;
struct Actor;

// Takes up the modifiers, tags, blocks, cues and abilities of an effect that is inhibited, as every
// effect is when it is new.
void bring_into_force(Simulation& sim, Actor& actor, ActiveEffect& active);

// Lets them go. `former` is a copy of the effect as it was before it was inhibited or erased.
void release_holdings(Simulation& sim, Actor& actor, const ActiveEffect& former);

// After its stacks or its spec have changed.
void update_holdings(Simulation& sim, Actor& actor, ActiveEffect& active);

// After the actor's tags have changed: `remove_if` and `active_if`.
void enforce_requirements(Simulation& sim, Actor& actor);

}  // namespace gasworks::sim
