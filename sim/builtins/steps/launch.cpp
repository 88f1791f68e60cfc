// `launch`: a knockback, a pull or a leap.

#include "sim/builtins/common/builtin_step.h"
#include "sim/builtins/common/direction.h"
#include "sim/builtins/common/evaluate_within.h"
#include "sim/rules/simulation.h"
#include "sim/rules/world/pawn_movement.h"

namespace gasworks::sim {
namespace {

class LaunchStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    describe_recipient(parameters, to_);
    describe_direction(parameters, direction_);
    parameters.add("speed", &speed_, "Along the direction, in cm/s.");
    parameters.add("up", &up_, "Added upward, in cm/s.");
  }

  Flow run(AbilityContext& ability) const override {
    for (const Hit& recipient : ability.recipients(to_)) {
      Actor* actor = ability.sim().find(recipient.actor);
      if (actor == nullptr || actor->control == Control::kProxy) continue;
      const float speed = evaluate_within(ability, speed_, -kMaxSpeed, kMaxSpeed, actor);
      const float up = evaluate_within(ability, up_, -kMaxSpeed, kMaxSpeed, actor);
      launch_pawn(ability.sim(), *actor,
                  resolve_direction(ability, direction_, *actor) * speed + Vec3{0, 0, up});
    }
    return Flow::next();
  }

 private:
  Recipient to_ = Recipient::kSelf;
  MoveDirection direction_ = MoveDirection::kAway;
  Formula speed_;
  Formula up_;
};

}  // namespace

void register_launch_step(Registry& registry) {
  registry.add_step<LaunchStep>("launch",
                                "Replaces an actor's velocity, as a knockback or a leap does.");
}

}  // namespace gasworks::sim
