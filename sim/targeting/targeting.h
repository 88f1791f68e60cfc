// A way of finding targets, built in or a studio's own.
#pragma once

#include <memory>
#include <string>

#include "sim/pack/parameters.h"
#include "sim/targeting/filter.h"
#include "sim/targeting/target_data.h"

namespace gasworks::sim {

class AbilityContext;
class Simulation;
class TargetQuery;
struct Actor;

struct Judgement {
  TargetDataResult result = TargetDataResult::kValid;
  // For a valid claim: what the ability goes on with. Its points, distances and zones are the
  // server's, never the client's.
  TargetData data;
};

// A kind need only say what it finds. Its claims are then held to exactly that, unless it
// overrides `judge` to allow for the tolerance.
class Targeting : public Configurable {
 public:
  // A kind that finds actors calls this from its own, for `from` and `filter`.
  void describe(Parameters& parameters) override;

  // What a client must send. Hits and actors stand in for each other; kNone is whatever it finds.
  virtual TargetDataKind gives() const { return TargetDataKind::kActors; }
  virtual TargetData find(const TargetQuery& query) const = 0;
  // The claim is of the right kind and recent enough, and the filter allows every actor in it.
  virtual Judgement judge(const TargetQuery& query, const TargetData& claim) const;

  // Whether the server's luck has a say in what it finds. No client can know the result then, so a
  // claim gives only its aim and view, and `find` takes the place of `judge` (rule T4).
  virtual bool rolls(const TargetQuery& /*query*/) const { return has_rolled_argument; }

  // A socket of the owner, at which the query begins.
  NameId from;
  ActorFilter filter;
  // Set by Game.
  bool has_rolled_argument = false;
};

struct TargetingNode {
  // Its name in the registry.
  std::string kind;
  std::shared_ptr<Targeting> targeting;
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

}  // namespace gasworks::sim
