// The step `for_each`.

#include "sim/builtins/common/builtin_step.h"
#include "sim/pack/registry.h"
#include "sim/rules/abilities/ability_context.h"
#include "sim/rules/abilities/forecast.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {
namespace {

class ForEachStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    describe_recipient(parameters, in_, "in");
    parameters.add("do", &body_, "The steps for one. They may start no task.")
        .required()
        .shorthand()
        .at_once()
        .without_tasks();
  }

  StepTraits traits() const override { return {.supplies = supply::kActors}; }

  Flow run(AbilityContext& ability) const override {
    Simulation& sim = ability.sim();
    const TargetData latest = ability.activation()->target_data;
    for (Hit hit : ability.recipients(in_)) {
      Activation* running = ability.activation();
      if (running == nullptr || sim.work.exhausted()) break;
      if (in_ != Recipient::kTargets) hit.point = sim.find(hit.actor)->body.position;
      running->target_data = {.kind = TargetDataKind::kActors, .hits = {hit}};
      ability.run(body_);
    }
    if (Activation* running = ability.activation()) running->target_data = latest;
    return Flow::next();
  }

  Flow foresee(Forecast& forecast) const override {
    forecast.expect(forecast.lose_track());
    return forecast.lose_targets();
  }

 private:
  Recipient in_ = Recipient::kTargets;
  Pin body_;
};

}  // namespace

void register_for_each_step(Registry& registry) {
  registry.add_step<ForEachStep>(
      "for_each", "Runs a list for each of some actors, with that one as the latest target.");
}

}  // namespace gasworks::sim
