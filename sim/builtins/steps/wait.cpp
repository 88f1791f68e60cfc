// The task `wait`.
#include "sim/builtins/common/builtin_step.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {
namespace {

class WaitTask final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("seconds", &seconds_, "How long to wait.").required().shorthand();
  }

  std::string check(const Pack& /*pack*/) const override {
    return !seconds_.program && seconds_.constant < 0 ? "a wait cannot be negative" : "";
  }

  bool starts_task() const override { return true; }

  StepTraits traits() const override { return {.waits = true}; }

  Flow run(AbilityContext& ability) const override {
    if (ability.start_task() != nullptr) {
      ability.wake_at(ability.sim().now() + ability.evaluate_duration(seconds_));
    }
    return Flow::hold();
  }

  void resume(AbilityContext& ability, const Signal& signal) const override {
    if (signal.kind != SignalKind::kTimer) return;
    ability.finish_task();
    ability.continue_list();
  }

 private:
  Formula seconds_;
};

}  // namespace

void register_wait_step(Registry& registry) {
  registry.add_step<WaitTask>("wait", "Holds its list for a time.");
}

}  // namespace gasworks::sim
