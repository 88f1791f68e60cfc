// Abilities that start by themselves (rule B11).
#pragma once

namespace gasworks::sim {

class Simulation;
struct Actor;

// Starts each pending passive that nothing holds back any more.
void start_pending_passives(Simulation& sim, Actor& actor);
// After a respawn.
void restart_passives(Simulation& sim, Actor& actor);

}  // namespace gasworks::sim
