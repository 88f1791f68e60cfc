// Moving a pawn: by its input, by root motion, and by what abilities do to it (rules W2 and W4).
#pragma once

#include "sim/state/actor.h"

namespace gasworks::sim {

class Simulation;
struct Pack;

// In cm/s, as it stands or crouches.
float top_speed_of(const Pack& pack, const Actor& actor);
// With root motion, in which the body's own is zero.
Vec3 velocity_of(const Actor& actor);

// Gathers the pawns that keep others out of their capsules. Call it before the tick's first move.
void gather_solid_pawns(Simulation& sim, Time until);
// From sim.now() to `until`. Nothing reacts: what follows from it waits for a kLanding timer.
void move_pawn(Simulation& sim, Actor& actor, Time until);

// Brings State.Airborne into line with the body.
void react_to_footing(Simulation& sim, Actor& actor);
// A pawn far below the level respawns; a summoned one goes.
void rescue_if_fallen_out(Simulation& sim, Actor& actor);

// Puts the body there with no journey between, as far as rewinding is concerned (rule D7).
void relocate(Simulation& sim, Actor& actor, const Body& body);

// Replaces the pawn's velocity, and so interrupts its root motion.
void launch_pawn(Simulation& sim, Actor& actor, Vec3 velocity);

// Interrupts the one before it.
void start_root_motion(Simulation& sim, Actor& actor, const RootMotion& motion);
// Carries out what is left of it up to now, and stops it.
void stop_root_motion(Simulation& sim, Actor& actor);

}  // namespace gasworks::sim
