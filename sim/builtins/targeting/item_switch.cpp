// The targeting `item_switch`: a change of the equipped item (rule D9).

#include "sim/builtins/common/item_switch.h"

#include "sim/pack/registry.h"
#include "sim/rules/targeting/query.h"

namespace gasworks::sim {
namespace {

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

}  // namespace

void register_item_switch_targeting(Registry& registry) {
  registry.add_targeting<ItemSwitchTargeting>("item_switch",
                                              "The equipped slot, and another that holds an item.");
}

}  // namespace gasworks::sim
