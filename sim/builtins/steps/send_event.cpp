// The step `send_event` (rule B9).
#include "sim/builtins/common/builtin_step.h"
#include "sim/pack/precision.h"
#include "sim/rules/abilities/gameplay_event.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {
namespace {

class SendEventStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("tag", &tag_, "The event's tag.")
        .required()
        .shorthand()
        .used_as(Use::kSendsEvent);
    describe_recipient(parameters, to_);
    parameters.add("magnitude", &magnitude_, "What its hearers read as event.magnitude.");
    parameters.add("object", &object_, "A name that its hearers can test with event_object().");
    parameters.add("object2", &object2_, "Another, for event_object2().");
  }

  Flow run(AbilityContext& ability) const override {
    const TargetData data = ability.activation()->target_data;
    for (const Hit& hit : ability.recipients_to_free(to_)) {
      Actor& recipient = *ability.sim().find(hit.actor);
      const auto magnitude =
          round_amount(ability.evaluate(magnitude_, formula_target(to_, recipient)));
      EventPayload event{.tag = tag_,
                         .instigator = ability.owner().id,
                         .target = recipient.id,
                         .object = object_,
                         .object2 = object2_,
                         .magnitude = magnitude,
                         .context = ability.effect_context()};
      set_hit(event.context, hit);
      send_event(ability.sim(), recipient, event,
                 data.kind != TargetDataKind::kNone ? &data : nullptr);
    }
    return Flow::next();
  }

 private:
  TagId tag_;
  Recipient to_ = Recipient::kSelf;
  Formula magnitude_;
  NameId object_;
  NameId object2_;
};

}  // namespace

void register_send_event_step(Registry& registry) {
  registry.add_step<SendEventStep>("send_event",
                                   "Sends a gameplay event, with the latest target data.");
}

}  // namespace gasworks::sim
