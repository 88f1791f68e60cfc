// `blink`: a short teleport that the level still stops (rule W4).

#include "sim/builtins/common/builtin_step.h"
#include "sim/builtins/common/direction.h"
#include "sim/builtins/common/evaluate_within.h"
#include "sim/rules/simulation.h"
#include "sim/rules/world/bodies.h"
#include "sim/rules/world/pawn_movement.h"
#include "sim/rules/world/stance.h"

namespace gasworks::sim {
namespace {

class BlinkStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    describe_direction(parameters, direction_);
    parameters.add("distance", &distance_, "Centimetres, at most.").required().shorthand();
  }

  Flow run(AbilityContext& ability) const override {
    Simulation& sim = ability.sim();
    Actor& owner = ability.owner();
    const MovementSettings& settings = movement_of(sim.pack(), owner);
    const LevelGeometry level = geometry_around(sim, owner);
    const float distance = evaluate_within(ability, distance_, 0, kLongestWay);
    Vec3 offset = resolve_direction(ability, direction_, owner) * distance;
    if (const auto goal = target_position(ability);
        goal && direction_ == MoveDirection::kTargetData) {
      offset = *goal - owner.body.position;
      // A location is where the feet are to be.
      if (ability.activation()->target_data.kind == TargetDataKind::kLocation)
        offset.z += settings.capsule.half_height;
      if (const float length = glm::length(offset); length > distance) offset *= distance / length;
    }
    // On the ground it follows slopes and steps, which would stop a straight line at once.
    const Body straight = blink_body(level, settings, owner.body, offset);
    const Body walked = displace_body(level, settings, owner.body, {offset.x, offset.y, 0});
    const auto shortfall = [&](const Body& body) {
      return glm::distance(Vec2(body.position), Vec2(owner.body.position + offset));
    };
    const bool walks = owner.body.grounded && shortfall(walked) < shortfall(straight) - 1;
    relocate(sim, owner, walks ? walked : straight);
    return Flow::next();
  }

 private:
  MoveDirection direction_ = MoveDirection::kForward;
  Formula distance_;
};

}  // namespace

void register_blink_step(Registry& registry) {
  registry.add_step<BlinkStep>("blink", "Moves the owner at once, as far as the level lets it.");
}

}  // namespace gasworks::sim
