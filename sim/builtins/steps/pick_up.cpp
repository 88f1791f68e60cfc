// The step `pick_up` (rule I4).

#include "sim/builtins/common/builtin_step.h"
#include "sim/builtins/common/evaluate_within.h"
#include "sim/pack/registry.h"
#include "sim/rules/abilities/ability_context.h"
#include "sim/rules/abilities/forecast.h"
#include "sim/rules/actors/goods.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {
namespace {

class PickUpStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("radius", &radius_, "How far the owner reaches, in centimetres.").shorthand();
  }

  Flow run(AbilityContext& ability) const override {
    Simulation& sim = ability.sim();
    // Who gets it is for the server to say.
    if (!sim.is_authority() || ability.owner().unreplicated.leaving) return Flow::next();
    const float reach = evaluate_within(ability, radius_, 0, kLongestWay);
    if (Actor* drop = nearest_drop(sim, ability.owner(), reach))
      pick_up(sim, ability.owner(), *drop);
    return Flow::next();
  }

  Stake stake() const override { return Stake::kGoods; }

 private:
  Formula radius_ = formula_default(200);
};

}  // namespace

void register_pick_up_step(Registry& registry) {
  registry.add_step<PickUpStep>(
      "pick_up", "Takes the nearest item on the ground for which the owner has room.");
}

}  // namespace gasworks::sim
