// The step `take_item`.

#include "sim/builtins/common/builtin_step.h"
#include "sim/builtins/common/slots.h"
#include "sim/rules/actors/inventory.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {
namespace {

class TakeItemStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("item", &item_, "Take the first of these.").shorthand();
    parameters.add("slot", &slot_, "Empty this slot. With neither, the equipped one.");
    describe_recipient(parameters, to_);
  }

  std::string check(const Pack& /*pack*/) const override {
    return item_ && slot_.given ? "give an item or a slot, not both" : "";
  }

  Flow run(AbilityContext& ability) const override {
    for (const Hit& hit : ability.recipients(to_)) {
      Actor& actor = *ability.sim().find(hit.actor);
      std::int32_t slot = item_ ? first_slot_with(actor, item_) : actor.equipped;
      if (slot_.given) slot = evaluate_slot(ability, slot_);
      if (read_slot(ability.sim().pack(), actor, slot).item)
        write_slot(ability.sim(), actor, slot, {});
    }
    return Flow::next();
  }

  Stake stake() const override { return Stake::kGoods; }

  // A named item is a price. Emptying a slot is a thing delivered, and may be only to make room.
  Flow foresee(Forecast& forecast) const override {
    if (item_) forecast.note_barter();
    return forecast.expect_goods(to_, [&](const Actor& actor) {
      std::optional<std::int32_t> slot =
          item_ ? first_slot_with(forecast, actor, item_) : actor.equipped;
      if (slot_.given) slot = foresee_slot(forecast, slot_);
      if (!slot) return forecast.lose_track();
      if (!forecast.item_in(actor, *slot))
        return item_ ? Prospect::kImpossible : Prospect::kNoGoods;
      forecast.put_item(actor, *slot, {});
      return item_ ? Prospect::kActs : Prospect::kDelivers;
    });
  }

 private:
  ItemId item_;
  Formula slot_;
  Recipient to_ = Recipient::kSelf;
};

}  // namespace

void register_take_item_step(Registry& registry) {
  registry.add_step<TakeItemStep>("take_item", "Takes an item out of an inventory.");
}

}  // namespace gasworks::sim
