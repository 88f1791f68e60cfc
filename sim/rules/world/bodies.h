// Bodies that block: how they join the level for whoever shoots, looks or moves (rule W5).
#pragma once

#include <cstdint>

#include "sim/geometry/level_geometry.h"
#include "sim/pack/pawn.h"
#include "sim/state/position_history.h"

namespace gasworks::sim {

class Simulation;
struct Actor;

enum class Blocked : std::uint8_t { kShots, kSight, kMovement };

// Whoever a body may be in the way of. It need no longer exist.
struct Passer {
  ActorId actor;
  Team team = 0;
};

BodySample sample_of_body(const Actor& actor);
Hull hull_of(const Pack& pack, const BodySample& body);
// Now, and to this passer. Nobody is in its own way.
bool blocks(const Simulation& sim, const Actor& actor, Blocked what, Passer passer);

// The level with the barriers that are in the passer's way now.
LevelGeometry geometry_for(Simulation& sim, Blocked what, Passer passer);
// The same for sight, at no cost to the match's budget, as replication asks for it.
LevelGeometry geometry_in_sight_of(const Simulation& sim, const Actor& viewer);
// The same for shots, as a client saw things (rule D7).
LevelGeometry geometry_seen_by(Simulation& sim, Passer passer, const Moment& view);
// The level that a pawn moves through. One that is no capsule itself meets the level alone.
LevelGeometry geometry_around(Simulation& sim, const Actor& mover);

// Where a body that blocked shots stood then. Nothing if it did not.
std::optional<BodySample> body_at(const Simulation& sim, ActorId actor, const Moment& view);

// As an actor enters and leaves the simulation.
void add_barrier(Simulation& sim, const Actor& actor);
void remove_barrier(Simulation& sim, const Actor& actor);
// Once a tick, before the next begins.
void record_bodies(Simulation& sim);

}  // namespace gasworks::sim
