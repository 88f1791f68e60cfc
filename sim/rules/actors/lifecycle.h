// Actors coming, coming back and going (rules B13 and T3).
#pragma once

#include <functional>

#include "sim/state/actor.h"

namespace gasworks::sim {

class Simulation;

struct SpawnRequest {
  PawnId pawn;
  Team team = 0;
  Control control = Control::kServer;
  Vec3 position{0, 0, 88};
  float yaw = 0;
  // One that a client controls is a player in any case.
  bool is_player = false;
  ActorId summoner;
  bool outlives = false;
};

// A blank actor with a new id, or null if the match is full.
Actor* claim_slot(Simulation& sim);

// Null, with a fault, if the match is full. The actor stays at this address while it exists.
// `restore` may give it what its player owns, before any of its abilities can start.
Actor* spawn_actor(Simulation& sim, const SpawnRequest& request,
                   const std::function<void(Actor&)>& restore = {});

void respawn_actor(Simulation& sim, Actor& actor);
// A new life where it stands, as another pawn (rule O6).
void change_pawn(Simulation& sim, Actor& actor, PawnId pawn);
// Starts or stops the countdown of the pawn's `respawn` rule, after its tags have changed.
void update_respawn_timer(Simulation& sim, Actor& actor);
void on_respawn_timer(Simulation& sim, Actor& actor, Handle handle);
// Its countdown is nearly over, and it will come back at `world.home`.
bool has_chosen_spawn(const Actor& actor);

// It goes at the next `settle`, so that whatever is running can finish.
void despawn_actor(Simulation& sim, Actor& actor);
void finish_despawns(Simulation& sim);

}  // namespace gasworks::sim
