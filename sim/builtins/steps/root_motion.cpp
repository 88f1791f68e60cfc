// `root_motion`: a dodge or a dash, in place of move input (rule W4).

#include "sim/builtins/common/builtin_step.h"
#include "sim/builtins/common/direction.h"
#include "sim/builtins/common/evaluate_within.h"
#include "sim/rules/simulation.h"
#include "sim/rules/world/pawn_movement.h"

namespace gasworks::sim {
namespace {

class RootMotionStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    describe_direction(parameters, direction_);
    parameters
        .add("distance", &distance_, "Centimetres, all covered unless the level is in the way.")
        .required();
    parameters.add("duration", &duration_, "Seconds.").required();
    parameters.add("on_finished", &on_finished_, "Runs when the time is up.").sequel();
    parameters.add("on_interrupted", &on_interrupted_,
                   "Runs if another root motion or a launch takes over.");
  }

  bool starts_task() const override { return true; }

  bool acts() const override { return true; }

  Flow run(AbilityContext& ability) const override {
    const Vec3 offset = resolve_direction(ability, direction_, ability.owner()) *
                        evaluate_within(ability, distance_, -kLongestWay, kLongestWay);
    const Time now = ability.sim().now();
    const Time end = now + ability.evaluate_duration(duration_);
    if (const Task* task = ability.start_task()) {
      const RootMotion motion{task->handle, offset, now, end, now};
      ability.wake_at(end);
      start_root_motion(ability.sim(), ability.owner(), motion);
    }
    return Flow::next();
  }

  void resume(AbilityContext& ability, const Signal& signal) const override {
    Actor& owner = ability.owner();
    if (owner.world.root_motion.task == ability.task()->handle)
      stop_root_motion(ability.sim(), owner);
    if (signal.kind != SignalKind::kTimer && signal.kind != SignalKind::kInterrupted) return;
    ability.finish_task();
    ability.run(signal.kind == SignalKind::kTimer ? on_finished_ : on_interrupted_);
  }

 private:
  MoveDirection direction_ = MoveDirection::kForward;
  Formula distance_;
  Formula duration_;
  Pin on_finished_;
  Pin on_interrupted_;
};

}  // namespace

void register_root_motion_step(Registry& registry) {
  registry.add_step<RootMotionStep>(
      "root_motion", "Moves the owner a set distance over a set time, in place of its move input.");
}

}  // namespace gasworks::sim
