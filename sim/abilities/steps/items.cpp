// The steps that change an inventory: `give_item`, `take_item` and `move_item`.
#include "sim/abilities/steps/steps.h"
#include "sim/actors/inventory.h"
#include "sim/simulation.h"

namespace gasworks::sim {
namespace {

constexpr auto kSlotCount = static_cast<std::int32_t>(kMaxInventorySlots);

// Out of range, which the inventory ignores, where the formula's value is.
std::int32_t evaluate_slot(const AbilityContext& ability, const Formula& slot) {
  return to_whole(ability.evaluate(slot), -1, kSlotCount);
}

// The first slot that holds `item`, or that is empty if there is no item.
std::int32_t first_slot_with(const Actor& actor, ItemId item) {
  const InventorySlot* slot = find_by(actor.inventory, &InventorySlot::item, item);
  if (slot != nullptr) return static_cast<std::int32_t>(slot - actor.inventory.data());
  return item ? -1 : static_cast<std::int32_t>(actor.inventory.size());
}

class GiveItemStep final : public Step {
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
      write_slot(ability.sim(), actor, slot, new_item(ability.sim().pack(), item_));
    }
    return Flow::next();
  }

 private:
  ItemId item_;
  Formula slot_;
  Recipient to_ = Recipient::kSelf;
};

class TakeItemStep final : public Step {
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

 private:
  ItemId item_;
  Formula slot_;
  Recipient to_ = Recipient::kSelf;
};

class MoveItemStep final : public Step {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("from", &from_, "One of the owner's slots.").required();
    parameters.add("to", &to_, "Another. What is there takes the first one's place.").required();
  }

  Flow run(AbilityContext& ability) const override {
    const std::int32_t from = evaluate_slot(ability, from_);
    const std::int32_t to = evaluate_slot(ability, to_);
    swap_slots(ability.sim(), ability.owner(), from, to);
    return Flow::next();
  }

 private:
  Formula from_;
  Formula to_;
};

}  // namespace

void register_items(Registry& registry) {
  registry.add_step<GiveItemStep>("give_item", "Puts a new item in an inventory.");
  registry.add_step<TakeItemStep>("take_item", "Takes an item out of an inventory.");
  registry.add_step<MoveItemStep>("move_item", "Swaps the contents of two of the owner's slots.");
}

}  // namespace gasworks::sim
