// The task `wait_input_release` (rule B11).

#include "sim/builtins/common/builtin_step.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {
namespace {

class WaitInputReleaseTask final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("test_already_released", &test_already_released_,
                   "Run on_release at once if the input is not down.");
    parameters.add("on_release", &on_release_, "Runs at the release.").sequel();
  }

  bool starts_task() const override { return true; }

  Flow run(AbilityContext& ability) const override {
    const AbilitySpec* spec = find_ability(ability.owner(), ability.ability_id());
    if (test_already_released_ && (spec == nullptr || !spec->input_down)) {
      ability.run(on_release_);
    } else {
      ability.start_task(signals(SignalKind::kRelease));
    }
    return Flow::next();
  }

  void resume(AbilityContext& ability, const Signal& signal) const override {
    if (signal.kind != SignalKind::kRelease) return;
    ability.finish_task();
    ability.run(on_release_);
  }

 private:
  bool test_already_released_ = false;
  Pin on_release_;
};

}  // namespace

void register_wait_input_release_step(Registry& registry) {
  registry.add_step<WaitInputReleaseTask>("wait_input_release",
                                          "Waits for the ability's input to be released.");
}

}  // namespace gasworks::sim
