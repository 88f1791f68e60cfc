// An actor's slice as its owner is sent it, checks it and restores it (rule P1).
#pragma once

#include <functional>

#include "sim/core/ids.h"
#include "sim/state/actor.h"

namespace gasworks::sim {

class Simulation;

struct Pack;

// Removes what the owner may not know or cannot step: activations that run on one side only,
// attributes that do not replicate, its luck, and values read from other actors, whose results stay
// as magnitudes. Doing so twice changes nothing more.
void redact_for_owner(const Pack& pack, Actor& slice);

// Removes the actors that the owner is not being sent, and where it hit them or they it (rule V1).
void withhold_unseen(Actor& slice, const std::function<bool(ActorId)>& is_unseen);

// Also removes what a client cannot be expected to get exactly: where its hits met other actors.
// A prediction was right if both sides' slices are equal after this.
void reduce_for_comparison(const Pack& pack, Actor& slice);

// Puts a slice from the server, or a proxy, into a client's simulation at its own slot. Abilities
// that run only on the client carry on. Set the state's tick and time first.
Actor& restore_slice(Simulation& sim, const Actor& slice);

}  // namespace gasworks::sim
