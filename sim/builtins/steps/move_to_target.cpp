// `move_to_target`: how a server's pawn walks.

#include "sim/builtins/common/builtin_step.h"
#include "sim/builtins/common/direction.h"
#include "sim/builtins/common/evaluate_within.h"
#include "sim/rules/simulation.h"
#include "sim/rules/world/journeys.h"
#include "sim/rules/world/stance.h"

namespace gasworks::sim {
namespace {

class MoveToTargetStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("stop_within", &stop_within_, "It stands still once this near, in centimetres.")
        .shorthand();
    parameters.add("on_no_path", &on_no_path_,
                   "Runs if there is no way. The pawn goes as near as it can.");
  }

  StepTraits traits() const override {
    return {.walks = true, .needs = {.any_of = supply::kAnyPlace, .has_fallback = true}};
  }

  Flow run(AbilityContext& ability) const override {
    Actor& owner = ability.owner();
    if (owner.control != Control::kServer) return Flow::next();
    const Actor* target = known_target(ability);
    const std::optional<Vec3> goal =
        target != nullptr ? feet_of(ability.sim().pack(), *target) : target_position(ability);
    if (!goal) {
      stop_walking(owner);
      return Flow::next();
    }
    const float stop_within = evaluate_within(ability, stop_within_, 1, kLongestWay);
    return walk_to(ability.sim(), owner, *goal, stop_within) ? Flow::next()
                                                             : Flow::enter(on_no_path_);
  }

 private:
  Formula stop_within_ = formula_default(100);
  Branch on_no_path_;
};

}  // namespace

void register_move_to_target_step(Registry& registry) {
  registry.add_step<MoveToTargetStep>(
      "move_to_target",
      "Walks a pawn that the server controls to the latest target, or stops it if there is none.");
}

}  // namespace gasworks::sim
