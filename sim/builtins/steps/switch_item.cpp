// The step `switch_item` (rule D9).

#include "sim/builtins/common/builtin_step.h"
#include "sim/builtins/common/item_switch.h"
#include "sim/rules/abilities/forecast.h"
#include "sim/rules/actors/inventory.h"

namespace gasworks::sim {
namespace {

class SwitchItemStep : public BuiltinStep {
 public:
  void describe(Parameters& /*parameters*/) override {}

  StepTraits traits() const override { return {.needs = {supply::kItemSwitch}}; }

  // The inventory may have changed since the switch was judged.
  Flow run(AbilityContext& ability) const override {
    const TargetData& data = ability.activation()->target_data;
    if (can_switch(ability.owner(), data)) equip_slot(ability.sim(), ability.owner(), data.to_slot);
    return Flow::next();
  }

  Stake stake() const override { return Stake::kGoods; }

  Flow foresee(Forecast& forecast) const override {
    return forecast.expect_goods(Recipient::kSelf, [&](const Actor& owner) {
      for (std::int32_t slot = 0; slot < std::int32_t{kMaxInventorySlots}; ++slot) {
        // Which slot is equipped afterwards is not followed.
        if (slot != owner.equipped && holding_in(forecast.bag(owner), slot).item)
          return forecast.lose_track();
      }
      return Prospect::kNoGoods;
    });
  }
};

}  // namespace

void register_switch_item_step(Registry& registry) {
  registry.add_step<SwitchItemStep>("switch_item", "Carries out the latest item switch.");
}

}  // namespace gasworks::sim
