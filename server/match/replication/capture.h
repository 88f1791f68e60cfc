// Reads from the simulation what players may know. This file decides what is public and private.
#pragma once

#include <cstdint>

#include "server/match/replication/own_state.h"
#include "server/match/replication/replicas.h"
#include "sim/rules/simulation.h"

namespace gasworks::match {

// Publishes every actor, projectile and area.
void capture_world(const sim::Simulation& sim, Replicas& replicas);

// Every value of an actor's that its OwnState is made from. In most ticks they stay the same, and
// comparing them costs far less than making it.
using OwnStateSources = sim::List<std::uint64_t, 128>;
void capture_own_sources(const sim::Actor& actor, OwnStateSources& sources);
void capture_own_state(const sim::Simulation& sim, const sim::Actor& actor, OwnState& state);

}  // namespace gasworks::match
