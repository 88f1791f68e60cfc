// The task `wait_input_press` (rule B11).

#include "sim/builtins/common/builtin_step.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {
namespace {

class WaitInputPressTask final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    parameters.add(
        "buffer", &buffer_,
        "A press that nothing heard, up to this many seconds before the task began, counts.");
    parameters.add("timeout", &timeout_, "Seconds after which to stop waiting; never if absent.");
    parameters.add("on_press", &on_press_, "Runs at the press.");
    parameters.add("on_timeout", &on_timeout_, "Runs if the time runs out first.");
  }

  bool starts_task() const override { return true; }

  Flow run(AbilityContext& ability) const override {
    if (take_buffered_press(ability)) {
      ability.run(on_press_);
    } else if (ability.start_task(signals(SignalKind::kPress)) != nullptr && timeout_.given) {
      ability.wake_at(ability.sim().now() + ability.evaluate_duration(timeout_));
    }
    return Flow::next();
  }

  void resume(AbilityContext& ability, const Signal& signal) const override {
    if (signal.kind != SignalKind::kPress && signal.kind != SignalKind::kTimer) return;
    ability.finish_task();
    ability.run(signal.kind == SignalKind::kPress ? on_press_ : on_timeout_);
  }

 private:
  bool take_buffered_press(AbilityContext& ability) const {
    Time& pressed = ability.activation()->unheard_press;
    if (!buffer_.given || pressed < Time::zero() ||
        ability.sim().now() - pressed > ability.evaluate_duration(buffer_)) {
      return false;
    }
    pressed = Time{-1};
    // The press is spent, so it must not also start the ability again.
    if (AbilitySpec* spec = find_ability(ability.owner(), ability.ability_id())) {
      spec->buffered_until = Time{-1};
    }
    return true;
  }

  Formula buffer_;
  Formula timeout_;
  Pin on_press_;
  Pin on_timeout_;
};

}  // namespace

void register_wait_input_press_step(Registry& registry) {
  registry.add_step<WaitInputPressTask>("wait_input_press",
                                        "Waits for the ability's input to be pressed.");
}

}  // namespace gasworks::sim
