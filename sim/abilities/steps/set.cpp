// The step `set`.
#include "sim/abilities/steps/steps.h"

namespace gasworks::sim {
namespace {

class SetStep final : public Step {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("variables", &assignments_, "Each variable and its value, set in order.")
        .required()
        .whole();
  }

  bool acts() const override { return false; }

  Flow run(AbilityContext& ability) const override {
    Activation& running = *ability.activation();
    for (const auto& [name, formula] : assignments_) {
      if (hides_a_roll(ability, formula)) {
        if (running.unrolled_variables.empty()) {
          running.unrolled_variables.assign(running.variables.begin(), running.variables.end());
        }
        assign(running.unrolled_variables, name, ability.evaluate_unrolled(formula));
      }
      assign(running.variables, name, ability.evaluate(formula));
    }
    return Flow::next();
  }

 private:
  // A client that could read a roll before it is acted on would back out of the bad ones.
  static bool hides_a_roll(const AbilityContext& ability, const Formula& formula) {
    return ability.sim().is_authority() && ability.owner().control == Control::kClient &&
           (!ability.activation()->unrolled_variables.empty() ||
            ability.sim().game().rolls(formula));
  }

  template <class Variables>
  static void assign(Variables& variables, NameId name, double value) {
    NamedValue* variable = find_by(variables, &NamedValue::name, name);
    if (variable == nullptr) variable = &variables.emplace_back(NamedValue{name});
    variable->value = value;
  }

  std::vector<NamedFormula> assignments_;
};

}  // namespace

void register_set(Registry& registry) {
  registry.add_step<SetStep>("set", "Sets variables, which last as long as the activation.");
}

}  // namespace gasworks::sim
