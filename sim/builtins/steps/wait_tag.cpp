// The task `wait_tag`.
#include "sim/builtins/common/builtin_step.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {
namespace {

class WaitTagTask final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("added", &added_, "Wait until the owner holds this tag.")
        .used_as(Use::kTestsTag);
    parameters.add("removed", &removed_, "Wait until it does not hold this one.")
        .used_as(Use::kTestsTag);
    parameters.add("once", &once_, "False goes on listening until the ability ends.");
    parameters.add("on_change", &on_change_, "Runs at the change; at once if it is so already.");
  }

  std::string check(const Pack& /*pack*/) const override {
    return bool(added_) == bool(removed_) ? "give either added or removed" : "";
  }

  bool starts_task() const override { return true; }

  StepTraits traits() const override { return {.endless_with = once_ ? "" : "once: false"}; }

  Flow run(AbilityContext& ability) const override {
    const bool started = ability.start_task(signals(awaited_signal())) != nullptr;
    if (started && ability.owner().asc.tags.has(awaited_tag()) == bool(added_)) changed(ability);
    return Flow::next();
  }

  void resume(AbilityContext& ability, const Signal& signal) const override {
    if (signal.kind == awaited_signal() && signal.tag == awaited_tag()) changed(ability);
  }

 private:
  TagId awaited_tag() const { return added_ ? added_ : removed_; }
  SignalKind awaited_signal() const {
    return added_ ? SignalKind::kTagAdded : SignalKind::kTagRemoved;
  }

  void changed(AbilityContext& ability) const {
    if (once_) ability.finish_task();
    ability.run(on_change_);
  }

  TagId added_;
  TagId removed_;
  bool once_ = true;
  Pin on_change_;
};

}  // namespace

void register_wait_tag_step(Registry& registry) {
  registry.add_step<WaitTagTask>("wait_tag", "Waits for the owner to gain or lose a tag.");
}

}  // namespace gasworks::sim
