// `spawn_area`: leaves a container spec at a place (rule C3).

#include "sim/builtins/common/builtin_step.h"
#include "sim/builtins/common/evaluate_within.h"
#include "sim/builtins/common/hazard.h"
#include "sim/rules/simulation.h"
#include "sim/rules/targeting/query.h"
#include "sim/rules/world/areas.h"
#include "sim/rules/world/hazards.h"

namespace gasworks::sim {
namespace {

class SpawnAreaStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    describe_hazard(parameters, hazard_);
    parameters.add("radius", &radius_, "Of its sphere, in centimetres.").required();
    parameters.add("delay", &delay_, "Seconds until it first acts.");
    parameters.add("period", &period_, "Seconds between one time and the next.");
    parameters.add("duration", &duration_,
                   "Seconds that it lasts after its delay. With a period and no duration, it lasts "
                   "as long as its owner.");
    parameters.add("line_of_sight", &hazard_.line_of_sight,
                   "Whether the level shields actors from it.");
  }

  StepTraits traits() const override {
    return {.needs = {.any_of = supply::kAnyPlace, .has_fallback = true}, .hazard = &hazard_};
  }

  Flow run(AbilityContext& ability) const override {
    std::optional<Payload> payload = make_payload(ability, hazard_.spec);
    if (!payload) return Flow::next();
    Area area;
    area.handle = next_hazard_handle(ability);
    area.center =
        location_in(ability.activation()->target_data).value_or(ability.owner().body.position);
    area.radius = evaluate_within(ability, radius_, 0, kLongestWay);
    area.next_pulse = ability.sim().now() + ability.evaluate_duration(delay_);
    if (period_.given) area.period = std::max(ability.evaluate_duration(period_), kShortestPeriod);
    if (duration_.given || !period_.given)
      area.ends = area.next_pulse + ability.evaluate_duration(duration_);
    area.payload = std::move(*payload);
    add_area(ability.sim(), ability.owner(), std::move(area));
    return Flow::next();
  }

 private:
  HazardRules hazard_;
  Formula radius_;
  Formula delay_;
  Formula period_;
  Formula duration_;
};

}  // namespace

void register_spawn_area_step(Registry& registry) {
  registry.add_step<SpawnAreaStep>("spawn_area",
                                   "Leaves an area at the latest target location that applies a "
                                   "container spec to those inside.");
}

}  // namespace gasworks::sim
