// Memory is taken when an actor spawns, so that ordinary play allocates nothing. These are no
// limits: a list that outgrows its room grows, and keeps what it took.
#pragma once

namespace gasworks::sim {

class Simulation;
struct Actor;

void reserve_lists(Actor& actor);

// For as many actors as the simulation has slots.
void reserve_working_memory(Simulation& sim);

}  // namespace gasworks::sim
