// Takes each tick's entities from the simulation.
#pragma once

#include "server/match/fog/fog.h"
#include "server/match/replication/replicas.h"
#include "sim/rules/simulation.h"

namespace gasworks::match {

// Publishes every actor, projectile and area.
void capture_world(const sim::Simulation& sim, Replicas& replicas, Fog& fog);

}  // namespace gasworks::match
