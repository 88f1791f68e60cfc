// A pawn whose player has left the match, and may come back to it as it was (rule B14).
#pragma once

#include <functional>
#include <vector>

#include "sim/pack/tag_query.h"
#include "sim/state/actor.h"

namespace gasworks::sim {

class Simulation;

struct AbsentActor {
  Actor slice;
  Tick left_at = 0;
  // Its effects, once for each stack that lasts while another actor's ability runs.
  std::vector<Handle> holds;
};

// It despawns at the next `settle`.
AbsentActor withdraw_actor(Simulation& sim, Actor& actor);

// For an ability that frees an actor who has left in the meantime. It comes back without them.
void remove_from_absent(Simulation& sim, ActorId actor, EffectId effect, const TagQuery& query);

// Under a new id, and with its timers run on to the present. `restore` may give it what its player
// owns by now. Null if the match is full.
Actor* readmit_actor(Simulation& sim, const AbsentActor& absent,
                     const std::function<void(Actor&)>& restore);

}  // namespace gasworks::sim
