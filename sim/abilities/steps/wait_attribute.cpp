// The task `wait_attribute`.
#include "sim/abilities/steps/steps.h"

namespace gasworks::sim {
namespace {

class WaitAttributeTask final : public Step {
 public:
  void describe(Parameters& parameters) override {
    parameters
        .add("when", &when_,
             "A condition, tested now and whenever the owner's attributes or tags change.")
        .required();
    parameters.add("on_true", &on_true_, "Runs the first time that it holds.");
  }

  bool starts_task() const override { return true; }

  Flow run(AbilityContext& ability) const override {
    if (ability.start_task(kChanges) != nullptr) test(ability);
    return Flow::next();
  }

  void resume(AbilityContext& ability, const Signal& signal) const override {
    if ((signals(signal.kind) & kChanges) != 0) test(ability);
  }

 private:
  static constexpr SignalMask kChanges =
      signals(SignalKind::kAttributeChanged, SignalKind::kTagAdded, SignalKind::kTagRemoved);

  void test(AbilityContext& ability) const {
    if (!is_true(ability.evaluate(when_))) return;
    ability.finish_task();
    ability.run(on_true_);
  }

  Formula when_;
  Pin on_true_;
};

}  // namespace

void register_wait_attribute(Registry& registry) {
  registry.add_step<WaitAttributeTask>("wait_attribute",
                                       "Waits until a condition on the owner's attributes holds.");
}

}  // namespace gasworks::sim
