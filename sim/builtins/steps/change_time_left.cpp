// The step `change_time_left`.
#include <cmath>

#include "sim/builtins/common/active_effect_step.h"
#include "sim/rules/effects/clocks.h"

namespace gasworks::sim {
namespace {

class ChangeTimeLeftStep final : public ActiveEffectStep {
 public:
  void describe(Parameters& parameters) override {
    ActiveEffectStep::describe(parameters);
    parameters.add("override", &override_, "The seconds left, in place of the present ones.");
    parameters.add("multiply", &multiply_, "A factor for the seconds left.");
    parameters.add("add", &add_, "Seconds to add, last of the three; negative to shorten.");
  }

  std::string check(const Pack& pack) const override {
    if (!override_.given && !multiply_.given && !add_.given)
      return "give add, multiply or override";
    return ActiveEffectStep::check(pack);
  }

 private:
  void change(AbilityContext& ability, Actor& holder, const Actor* target,
              Handle handle) const override {
    const ActiveEffect* active = find_effect(holder, handle);
    if (active == nullptr) return;
    double seconds = override_.given ? ability.evaluate(override_, target)
                                     : to_seconds(active->expires - ability.sim().now());
    seconds *= ability.evaluate(multiply_, target);
    seconds += ability.evaluate(add_, target);
    if (std::isnan(seconds)) return;
    carry_time_left(ability.sim(), holder, handle,
                    seconds < 0 ? -from_seconds(-seconds) : from_seconds(seconds));
  }

  Formula override_;
  Formula multiply_ = formula_default(1);
  Formula add_;
};

}  // namespace

void register_change_time_left_step(Registry& registry) {
  registry.add_step<ChangeTimeLeftStep>(
      "change_time_left", "Lengthens or shortens active effects, cooldowns among them.");
}

}  // namespace gasworks::sim
