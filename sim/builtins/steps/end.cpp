// The step `end` (rule B6).

#include "sim/builtins/common/builtin_step.h"
#include "sim/rules/abilities/ending.h"

namespace gasworks::sim {
namespace {

class EndStep final : public BuiltinStep {
 public:
  void describe(Parameters& /*parameters*/) override {}

  StepTraits traits() const override { return {.ends = true}; }

  Flow run(AbilityContext& ability) const override {
    end_activation(ability.sim(), ability.owner(), ability.handle(), Ending::kEnded);
    return Flow::hold();
  }
};

}  // namespace

void register_end_step(Registry& registry) {
  registry.add_step<EndStep>("end", "Ends the ability.");
}

}  // namespace gasworks::sim
