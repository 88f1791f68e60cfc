// `pull`: a hook or a grapple, which the level still stops (rule W7).

#include "sim/builtins/common/builtin_step.h"
#include "sim/builtins/common/evaluate_within.h"
#include "sim/builtins/common/whereabouts.h"
#include "sim/pack/registry.h"
#include "sim/rules/abilities/ability_context.h"
#include "sim/rules/simulation.h"
#include "sim/rules/world/pawn_movement.h"
#include "sim/rules/world/stance.h"

namespace gasworks::sim {
namespace {

class PullStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    describe_recipient(parameters, to_);
    where_.describe(parameters);
    parameters.add("speed", &speed_, "In cm/s.").required().shorthand();
    parameters.add("stop_within", &stop_within_, "It is let go this near, in centimetres.");
  }

  Flow run(AbilityContext& ability) const override {
    Simulation& sim = ability.sim();
    const std::optional<Vec3> feet = where_.find(ability);
    for (const Hit& hit : feet ? ability.recipients(to_) : HitList{}) {
      Actor& actor = *sim.find(hit.actor);
      if (actor.control == Control::kProxy || sim.pack().is_built_in(actor.pawn)) continue;
      const Vec3 way =
          where_.stand_at(ability, *feet, movement_of(sim.pack(), actor)) - actor.body.position;
      const float length =
          glm::length(way) - evaluate_within(ability, stop_within_, 0, kLongestWay, &actor);
      if (!(length > 0)) continue;
      const Time end =
          sim.now() + from_seconds(length / evaluate_within(ability, speed_, 1, kMaxSpeed, &actor));
      // No task has this handle, so the pull outlasts the ability.
      start_root_motion(
          sim, actor,
          {next_handle(actor), glm::normalize(way) * length, sim.now(), end, sim.now()});
    }
    return Flow::next();
  }

 private:
  Recipient to_ = Recipient::kTargets;
  Whereabouts where_;
  Formula speed_;
  Formula stop_within_ = formula_default(100);
};

}  // namespace

void register_pull_step(Registry& registry) {
  registry.add_step<PullStep>("pull",
                              "Drags an actor in a straight line to another, or to a place.");
}

}  // namespace gasworks::sim
