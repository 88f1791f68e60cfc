// Running a targeting, and what it needs of the tick.
#pragma once

#include "sim/pack/targeting.h"
#include "sim/state/target_data.h"

namespace gasworks::sim {

class AbilityContext;
class Simulation;
struct Actor;

struct Judgement {
  TargetDataResult result = TargetDataResult::kValid;
  // For a valid claim: what the ability goes on with. Its points, distances and zones are the
  // server's, never the client's.
  TargetData data;
};

// The server's own result, with everyone where they are now (rules C2 and D3).
TargetData run_targeting(AbilityContext& ability, TargetingId targeting);

// After its result has been taken: the next has other rolls, or the next fixed pattern.
void move_on_from(AbilityContext& ability, const Targeting& targeting);

// Keeps a client's claim for an activation that is running, and wakes a task that waits for it.
void receive_claim(Simulation& sim, Actor& actor, Handle activation, const TargetClaim& claim);

// Once a tick, when state.tick is the new tick and the world has moved.
void record_positions(Simulation& sim);
// After a spawn, a teleport or any other move outside move_world.
void record_position(Simulation& sim, const Actor& actor);

// Says whom the data names, if the simulation is tracing.
void trace_targets(const AbilityContext& ability, const TargetData& data);

}  // namespace gasworks::sim
