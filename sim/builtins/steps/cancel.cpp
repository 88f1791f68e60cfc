// The step `cancel` (rule B6).

#include "sim/builtins/common/builtin_step.h"
#include "sim/rules/abilities/ending.h"

namespace gasworks::sim {
namespace {

class CancelStep final : public BuiltinStep {
 public:
  void describe(Parameters& /*parameters*/) override {}

  StepTraits traits() const override { return {.ends = true}; }

  Flow run(AbilityContext& ability) const override {
    end_activation(ability.sim(), ability.owner(), ability.handle(), Ending::kCancelled);
    return Flow::hold();
  }
};

}  // namespace

void register_cancel_step(Registry& registry) {
  registry.add_step<CancelStep>("cancel",
                                "Cancels the ability, so that its tasks' on_cancelled lists run.");
}

}  // namespace gasworks::sim
