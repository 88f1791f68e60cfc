// Ending an ability (rule B6).
#pragma once

#include "sim/core/ids.h"

namespace gasworks::sim {

class Simulation;
struct Actor;

enum class Ending : bool { kEnded, kCancelled };

// Does nothing if it has ended, or is ending.
void end_activation(Simulation& sim, Actor& actor, Handle handle, Ending ending);
// Every activation of it.
void cancel_ability(Simulation& sim, Actor& actor, AbilityId ability);
void cancel_all_abilities(Simulation& sim, Actor& actor);

}  // namespace gasworks::sim
