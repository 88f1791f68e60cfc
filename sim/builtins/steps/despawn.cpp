// `despawn`: takes a minion or a dummy out of the match.

#include "sim/builtins/common/builtin_step.h"
#include "sim/rules/actors/lifecycle.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {
namespace {

class DespawnStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override { describe_recipient(parameters, to_); }

  StepTraits traits() const override { return {.may_end = true}; }

  Flow run(AbilityContext& ability) const override {
    Simulation& sim = ability.sim();
    if (!sim.is_authority()) return Flow::next();
    for (const Hit& recipient : ability.recipients(to_)) {
      Actor* actor = sim.find(recipient.actor);
      if (actor != nullptr && actor->control == Control::kServer) despawn_actor(sim, *actor);
    }
    return Flow::next();
  }

 private:
  Recipient to_ = Recipient::kSelf;
};

}  // namespace

void register_despawn_step(Registry& registry) {
  registry.add_step<DespawnStep>("despawn",
                                 "Removes a pawn that the server controls. A player's pawn stays.");
}

}  // namespace gasworks::sim
