// What items give from outside the hand: while they are carried, and while they are worn (rule I2).
#pragma once

namespace gasworks::sim {

class Simulation;
struct Actor;

// Brings the actor's effects and abilities in line with its inventory.
void update_carried(Simulation& sim, Actor& actor);
// The same for a new life, in which the effects that have gone are given again.
void renew_carried(Simulation& sim, Actor& actor);

}  // namespace gasworks::sim
