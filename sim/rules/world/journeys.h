// The server's own pawns find their way, and walk it by their move input (rules N1 to N3).
#pragma once

#include "sim/core/ids.h"
#include "sim/core/vector.h"

namespace gasworks::sim {

class Simulation;
struct Actor;

// Each returns false if there is no way. The pawn then goes as near as it can.
bool walk_to(Simulation& sim, Actor& actor, Vec3 goal, float stop_within);
bool follow_route(Simulation& sim, Actor& actor, NameId route, bool loops);
void stop_walking(Actor& actor);

// Once a tick, before anybody moves.
void steer_walkers(Simulation& sim);

}  // namespace gasworks::sim
