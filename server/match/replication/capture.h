// Reads from the simulation what players may know. This file decides what is public and private.
#pragma once

#include "server/match/replication/own_state.h"
#include "server/match/replication/replicas.h"
#include "sim/simulation.h"

namespace gasworks::match {

// Stages every actor, projectile and area, and publishes them.
void capture_world(const sim::Simulation& sim, Replicas& replicas);

void capture_own_state(const sim::Simulation& sim, const sim::Actor& actor, OwnState& state);

}  // namespace gasworks::match
