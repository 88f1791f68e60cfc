// Takes each tick's entities from the simulation.
#pragma once

#include "server/match/replication/replicas.h"
#include "sim/rules/simulation.h"

namespace gasworks::match {

// Publishes every actor, projectile and area.
void capture_world(const sim::Simulation& sim, Replicas& replicas);

}  // namespace gasworks::match
