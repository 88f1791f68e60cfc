// Projectiles in flight: bouncing, homing, striking and exploding (rules C3 and W4).
#pragma once

#include "sim/state/actor.h"

namespace gasworks::sim {

class Simulation;

void add_projectile(Actor& owner, Projectile projectile);

// Flies a holder's projectiles among sim.pawn_paths. Nothing reacts: one that strikes waits for a
// kProjectile timer at the very time that it did. A null holder is the match itself.
void move_projectiles(Simulation& sim, Actor* holder, Time until);

void detonate_projectile(Simulation& sim, Actor* holder, Handle projectile);

}  // namespace gasworks::sim
