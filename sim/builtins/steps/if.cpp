// The step `if`.

#include "sim/builtins/common/builtin_step.h"
#include "sim/rules/abilities/forecast.h"

namespace gasworks::sim {
namespace {

class IfStep final : public BuiltinStep {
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

}  // namespace

void register_if_step(Registry& registry) {
  registry.add_step<IfStep>("if", "Runs one of two lists.");
}

}  // namespace gasworks::sim
