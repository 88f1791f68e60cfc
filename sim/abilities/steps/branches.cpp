// The steps `if` and `switch`.
#include "sim/abilities/forecast.h"
#include "sim/abilities/steps/steps.h"

namespace gasworks::sim {
namespace {

class IfStep final : public Step {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("when", &when_, "The condition.").required();
    parameters.add("then", &then_, "The steps to run if it holds.");
    parameters.add("else", &else_, "The steps to run if it does not.");
  }

  bool acts() const override { return false; }

  Flow run(AbilityContext& ability) const override {
    return Flow::enter(is_true(ability.evaluate(when_)) ? then_ : else_);
  }

  Flow foresee(Forecast& forecast) const override {
    const std::optional<double> holds = forecast.value_of(when_);
    return holds ? Flow::enter(is_true(*holds) ? then_ : else_) : forecast.pass_over();
  }

 private:
  Formula when_;
  Branch then_;
  Branch else_;
};

class SwitchStep final : public Step {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("cases", &cases_, "The steps to run for each value.").required().whole();
  }

  bool acts() const override { return false; }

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

void register_branches(Registry& registry) {
  registry.add_step<IfStep>("if", "Runs one of two lists.");
  registry.add_step<SwitchStep>("switch",
                                "Runs the list for the value of the latest enum target data.");
}

}  // namespace gasworks::sim
