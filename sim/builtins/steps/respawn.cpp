// `respawn`: brings an actor back now (rule B13).

#include "sim/builtins/common/builtin_step.h"
#include "sim/rules/actors/lifecycle.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {
namespace {

class RespawnStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override { describe_recipient(parameters, to_); }

  Flow run(AbilityContext& ability) const override {
    Simulation& sim = ability.sim();
    if (!sim.is_authority()) return Flow::next();
    const TargetData targets = ability.activation()->target_data;
    for (const Hit& recipient : ability.recipients(to_)) {
      Actor* actor = sim.find(recipient.actor);
      if (actor != nullptr) respawn_actor(sim, *actor);
    }
    // The ability that brought them back means their new lives (rule L4).
    Activation* running = ability.activation();
    if (running != nullptr && to_ == Recipient::kTargets) running->target_data = targets;
    return Flow::next();
  }

 private:
  Recipient to_ = Recipient::kSelf;
};

}  // namespace

void register_respawn_step(Registry& registry) {
  registry.add_step<RespawnStep>("respawn", "Resets an actor and puts it at a spawn point.");
}

}  // namespace gasworks::sim
