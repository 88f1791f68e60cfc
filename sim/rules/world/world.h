// What the rest of the simulation asks of the world.
#pragma once

#include "sim/pack/level.h"
#include "sim/rules/timers.h"

namespace gasworks::sim {

// On the server, once: the level's own actors and areas, and the match's clock.
void begin_match(Simulation& sim);
void spawn_level_actors(Simulation& sim);

// Moves pawns and projectiles from sim.now() to `until`. Proxies stay where they were put. The
// tick's timers have yet to fire, so whatever comes of a move is scheduled for its own time.
void move_world(Simulation& sim, Time until);

// A null owner is the match itself.
void on_world_timer(Simulation& sim, Actor* owner, const Timer& timer);

// Where a pawn of this team should enter. Null on a level with no spawns for it.
const SpawnPoint* choose_spawn(Simulation& sim, Team team);

// The team with the fewest players, for a newcomer. Zero in a match without teams.
Team choose_team(const Simulation& sim);

// Puts the pawn there at rest, or as near as it fits.
void teleport(Simulation& sim, Actor& actor, Vec3 position);

// Just before an actor goes: the specs that its projectiles and areas carry remember it.
void on_despawn(Simulation& sim, const Actor& actor);

}  // namespace gasworks::sim
