// The step `set`.
#include "sim/builtins/common/builtin_step.h"
#include "sim/rules/abilities/forecast.h"

namespace gasworks::sim {
namespace {

class SetStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("variables", &assignments_, "Each variable and its value, set in order.")
        .required()
        .whole();
  }

  bool acts() const override { return false; }

  Flow run(AbilityContext& ability) const override {
    auto& variables = ability.activation()->variables;
    for (const NamedFormula& assignment : assignments_) {
      const double value = ability.evaluate(assignment.formula);
      if (NamedValue* variable = find_by(variables, &NamedValue::name, assignment.name)) {
        variable->value = value;
      } else {
        variables.push_back({assignment.name, value});
      }
    }
    return Flow::next();
  }

  Flow foresee(Forecast& forecast) const override {
    for (const NamedFormula& assignment : assignments_) {
      forecast.set_variable(assignment.name, forecast.value_of(assignment.formula));
    }
    return Flow::next();
  }

 private:
  std::vector<NamedFormula> assignments_;
};

}  // namespace

void register_set_step(Registry& registry) {
  registry.add_step<SetStep>("set", "Sets variables, which last as long as the activation.");
}

}  // namespace gasworks::sim
