// The task `wait_event` (rule B9).
#include "sim/builtins/common/builtin_step.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {
namespace {

class WaitEventTask final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("tag", &tag_, "The event to wait for.")
        .required()
        .shorthand()
        .used_as(Use::kHearsEvent);
    parameters.add("exact", &exact_, "False also takes the tag's children.");
    parameters.add("once", &once_, "False goes on listening until the ability ends.");
    parameters.add("on_event", &on_event_, "Runs when the event comes.").with_event();
  }

  bool starts_task() const override { return true; }

  StepTraits traits() const override { return {.endless_with = once_ ? "" : "once: false"}; }

  Flow run(AbilityContext& ability) const override {
    ability.start_task(signals(SignalKind::kEvent));
    return Flow::next();
  }

  void resume(AbilityContext& ability, const Signal& signal) const override {
    if (signal.kind != SignalKind::kEvent) return;
    const TagId heard = signal.event->tag;
    if (exact_ ? heard != tag_ : !tag_matches(ability.sim().pack().tags, heard, tag_)) return;
    if (once_) ability.finish_task();
    ability.hear(*signal.event, signal.data);
    ability.run(on_event_);
  }

 private:
  TagId tag_;
  bool exact_ = true;
  bool once_ = true;
  Pin on_event_;
};

}  // namespace

void register_wait_event_step(Registry& registry) {
  registry.add_step<WaitEventTask>("wait_event", "Waits for a gameplay event.");
}

}  // namespace gasworks::sim
