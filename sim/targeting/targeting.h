// A way of finding targets, built in or a studio's own.
#pragma once

#include <memory>
#include <string>

#include "sim/pack/parameters.h"
#include "sim/targeting/target_data.h"

namespace gasworks::sim {

class AbilityContext;
class Simulation;
struct Actor;

class Targeting : public Configurable {};

struct TargetingNode {
  // Its name in the registry.
  std::string kind;
  std::shared_ptr<Targeting> targeting;
};

// The server's own result, with everyone where they are now (rules C2 and D3).
TargetData run_targeting(AbilityContext& ability, TargetingId targeting);

// Keeps a client's claim for an activation that is running, and wakes a task that waits for it.
void receive_claim(Simulation& sim, Actor& actor, Handle activation, const TargetClaim& claim);

// Once a tick, when the world has moved.
void record_positions(Simulation& sim);

}  // namespace gasworks::sim
