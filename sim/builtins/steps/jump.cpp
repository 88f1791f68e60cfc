// `jump`: leaves the ground (rule W2).

#include "sim/builtins/common/builtin_step.h"
#include "sim/builtins/common/evaluate_within.h"
#include "sim/rules/abilities/forecast.h"
#include "sim/rules/simulation.h"
#include "sim/rules/world/pawn_movement.h"

namespace gasworks::sim {
namespace {

class JumpStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("speed", &speed_, "Upward, in cm/s. By default the pawn's jump speed.")
        .shorthand();
    parameters.add("in_air", &in_air_,
                   "Whether it also works off the ground, as a double jump does.");
  }

  Flow run(AbilityContext& ability) const override {
    Actor& owner = ability.owner();
    if (!can_jump(owner)) return Flow::next();
    Vec3 velocity = owner.body.velocity;
    velocity.z = speed_.given ? evaluate_within(ability, speed_, 0, kMaxSpeed)
                              : ability.sim().pack()[owner.pawn].movement.jump_speed;
    launch_pawn(ability.sim(), owner, velocity);
    return Flow::next();
  }

  Stake stake() const override { return Stake::kService; }

  Flow foresee(Forecast& forecast) const override {
    return forecast.expect(can_jump(forecast.owner()) ? Prospect::kActs : Prospect::kNoService);
  }

 private:
  bool can_jump(const Actor& owner) const {
    return (owner.body.grounded || in_air_) && owner.world.root_motion.task == Handle::kNone;
  }

  Formula speed_;
  bool in_air_ = false;
};

}  // namespace

void register_jump_step(Registry& registry) {
  registry.add_step<JumpStep>(
      "jump", "Makes the owner jump, if it is on the ground and not in root motion.");
}

}  // namespace gasworks::sim
