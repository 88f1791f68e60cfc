// The steps `end` and `cancel` (rule B6).
#include "sim/abilities/ending.h"
#include "sim/abilities/steps/steps.h"

namespace gasworks::sim {
namespace {

template <Ending How>
class EndingStep final : public Step {
 public:
  void describe(Parameters& /*parameters*/) override {}

  Stake stake() const override { return Stake::kEnding; }

  Flow run(AbilityContext& ability) const override {
    end_activation(ability.sim(), ability.owner(), ability.handle(), How);
    return Flow::hold();
  }
};

}  // namespace

void register_end(Registry& registry) {
  registry.add_step<EndingStep<Ending::kEnded>>("end", "Ends the ability.");
  registry.add_step<EndingStep<Ending::kCancelled>>(
      "cancel", "Cancels the ability, so that its tasks' on_cancelled lists run.");
}

}  // namespace gasworks::sim
