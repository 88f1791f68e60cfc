// `item_switch`: a change of the equipped item, and the step that carries it out (rule D9).

#include "sim/abilities/forecast.h"
#include "sim/actors/inventory.h"
#include "sim/registry.h"
#include "sim/targeting/kinds/kinds.h"
#include "sim/targeting/query.h"

namespace gasworks::sim {
namespace {

bool can_switch(const Actor& actor, const TargetData& data) {
  return data.kind == TargetDataKind::kItemSwitch && data.from_slot == actor.equipped &&
         data.to_slot != data.from_slot && data.to_slot >= 0 &&
         data.to_slot < std::ssize(actor.inventory) && actor.inventory[data.to_slot].item;
}

class ItemSwitchTargeting : public Targeting {
 public:
  void describe(Parameters& /*parameters*/) override {}

  TargetDataKind gives() const override { return TargetDataKind::kItemSwitch; }

  // With no other item, both slots are the equipped one, and `switch_item` does nothing.
  TargetData find(const TargetQuery& query) const override {
    const Actor& owner = query.owner();
    const auto slots = static_cast<std::int32_t>(owner.inventory.size());
    for (std::int32_t ahead = 1; ahead <= slots; ++ahead) {
      TargetData next = between(owner.equipped, (owner.equipped + ahead) % slots);
      if (can_switch(owner, next)) return next;
    }
    return between(owner.equipped, owner.equipped);
  }

  Judgement judge(const TargetQuery& query, const TargetData& claim) const override {
    if (!can_switch(query.owner(), claim)) return {TargetDataResult::kMismatch};
    return {TargetDataResult::kValid, between(claim.from_slot, claim.to_slot)};
  }

 private:
  static TargetData between(std::int32_t from_slot, std::int32_t to_slot) {
    return {.kind = TargetDataKind::kItemSwitch, .from_slot = from_slot, .to_slot = to_slot};
  }
};

class SwitchItemStep : public Step {
 public:
  void describe(Parameters& /*parameters*/) override {}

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
        if (slot != owner.equipped && forecast.item_in(owner, slot)) return forecast.lose_track();
      }
      return Prospect::kNoGoods;
    });
  }
};

}  // namespace

void register_item_switch_targeting(Registry& registry) {
  registry.add_targeting<ItemSwitchTargeting>("item_switch",
                                              "The equipped slot, and another that holds an item.");
  registry.add_step<SwitchItemStep>("switch_item", "Carries out the latest item switch.");
}

}  // namespace gasworks::sim
