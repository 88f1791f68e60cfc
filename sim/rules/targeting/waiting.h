// What a client asks of its own simulation in order to make its claims.
#pragma once

#include "sim/core/list.h"
#include "sim/state/target_data.h"

namespace gasworks::sim {

class Simulation;
struct Actor;

// A `wait_target_data` task that waits for the player or the client.
struct TargetDataWait {
  Handle task = Handle::kNone;
  AbilityId ability;
  PredictionKey key = 0;
  TargetingId targeting;
  // The player is still aiming, and has to confirm or cancel (rule D4).
  bool needs_confirmation = false;
  // The client must send the data, which also confirms. If not, the server makes it (rule D3).
  bool client_aims = false;
};

// Oldest first.
List<TargetDataWait, 4> target_data_waits(const Simulation& sim, const Actor& actor);

// What the task would find with the actor's present aim and everyone where this simulation has
// them: an honest claim, or a reticle's place. It changes nothing. Of no kind if the task is over.
TargetData preview_target_data(Simulation& sim, Actor& actor, Handle task);

}  // namespace gasworks::sim
