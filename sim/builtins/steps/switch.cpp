// The step `switch`.

#include "sim/builtins/common/builtin_step.h"
#include "sim/rules/abilities/forecast.h"

namespace gasworks::sim {
namespace {

class SwitchStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("cases", &cases_, "The steps to run for each value.").required().whole();
  }

  bool acts() const override { return false; }

  StepTraits traits() const override { return {.needs = {supply::kEnum}}; }

  Flow run(AbilityContext& ability) const override {
    const Case* taken = find_by(cases_, &Case::value, ability.activation()->target_data.value);
    return taken != nullptr ? Flow::enter(taken->branch) : Flow::next();
  }

  Flow foresee(Forecast& forecast) const override {
    const TargetData* data = forecast.target_data();
    if (data == nullptr) return forecast.pass_over();
    const Case* taken = find_by(cases_, &Case::value, data->value);
    return taken != nullptr ? Flow::enter(taken->branch) : Flow::next();
  }

 private:
  std::vector<Case> cases_;
};

}  // namespace

void register_switch_step(Registry& registry) {
  registry.add_step<SwitchStep>("switch",
                                "Runs the list for the value of the latest enum target data.");
}

}  // namespace gasworks::sim
