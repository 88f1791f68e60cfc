// `move_to_target`: how a server's pawn walks. It finds no path.

#include "sim/builtins/common/builtin_step.h"
#include "sim/builtins/common/direction.h"
#include "sim/builtins/common/evaluate_within.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {
namespace {

class MoveToTargetStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("stop_within", &stop_within_, "It stands still once this near, in centimetres.")
        .shorthand();
  }

  StepTraits traits() const override {
    return {.needs = {.any_of = supply::kAnyPlace, .has_fallback = true}};
  }

  Flow run(AbilityContext& ability) const override {
    Actor& owner = ability.owner();
    if (owner.control != Control::kServer) return Flow::next();
    const Vec2 apart(target_position(ability).value_or(owner.body.position) - owner.body.position);
    const float distance = glm::length(apart);
    const bool arrived = distance <= evaluate_within(ability, stop_within_, 1, kLongestWay);
    owner.move = arrived ? Vec2{} : apart / distance;
    return Flow::next();
  }

 private:
  Formula stop_within_ = formula_default(100);
};

}  // namespace

void register_move_to_target_step(Registry& registry) {
  registry.add_step<MoveToTargetStep>("move_to_target",
                                      "Sets the move input of a pawn that the server controls "
                                      "toward the latest target, or stops it if there is none.");
}

}  // namespace gasworks::sim
