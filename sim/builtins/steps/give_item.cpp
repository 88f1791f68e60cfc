// The step `give_item`.

#include "sim/builtins/common/builtin_step.h"
#include "sim/builtins/common/slots.h"
#include "sim/rules/actors/inventory.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {
namespace {

class GiveItemStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("item", &item_, "The item to give.").required().shorthand();
    parameters.add("slot", &slot_,
                   "The slot, whose item it replaces; the first empty one if absent.");
    describe_recipient(parameters, to_);
  }

  Flow run(AbilityContext& ability) const override {
    for (const Hit& hit : ability.recipients(to_)) {
      Actor& actor = *ability.sim().find(hit.actor);
      if (actor.control == Control::kProxy) continue;
      const std::int32_t slot =
          slot_.given ? evaluate_slot(ability, slot_) : first_slot_with(actor, {});
      write_slot(ability.sim(), actor, slot, new_item(ability.sim().pack(), actor, item_));
    }
    return Flow::next();
  }

  Stake stake() const override { return Stake::kGoods; }

  Flow foresee(Forecast& forecast) const override {
    return forecast.expect_goods(to_, [&](const Actor& actor) {
      const std::optional<std::int32_t> slot =
          slot_.given ? foresee_slot(forecast, slot_) : first_slot_with(forecast, actor, {});
      if (!slot) return forecast.lose_track();
      if (!is_in_bag(*slot)) return Prospect::kImpossible;
      forecast.put_item(actor, *slot, item_);
      return Prospect::kDelivers;
    });
  }

 private:
  ItemId item_;
  Formula slot_;
  Recipient to_ = Recipient::kSelf;
};

}  // namespace

void register_give_item_step(Registry& registry) {
  registry.add_step<GiveItemStep>("give_item", "Puts a new item in an inventory.");
}

}  // namespace gasworks::sim
