// The steps that change an inventory: `give_item`, `take_item` and `move_item`.
#include "sim/abilities/forecast.h"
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

// The same, once the steps before this one have run.
std::int32_t first_slot_with(const Forecast& forecast, const Actor& actor, ItemId item) {
  for (std::int32_t slot = 0; slot < kSlotCount; ++slot) {
    if (forecast.item_in(actor, slot) == item) return slot;
  }
  return -1;
}

std::optional<std::int32_t> foresee_slot(const Forecast& forecast, const Formula& slot) {
  const std::optional<double> value = forecast.value_of(slot);
  return value ? std::optional(to_whole(*value, -1, kSlotCount)) : std::nullopt;
}

bool is_in_bag(std::int32_t slot) { return slot >= 0 && slot < kSlotCount; }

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

  Stake stake() const override { return Stake::kGoods; }

  Flow foresee(Forecast& forecast) const override {
    return forecast.expect_goods(Recipient::kSelf, [&](const Actor& owner) {
      const std::optional<std::int32_t> from = foresee_slot(forecast, from_);
      const std::optional<std::int32_t> to = foresee_slot(forecast, to_);
      if (!from || !to) return forecast.lose_track();
      const ItemId moved = forecast.item_in(owner, *from);
      const ItemId displaced = forecast.item_in(owner, *to);
      if (!is_in_bag(*from) || !is_in_bag(*to) || *from == *to || (!moved && !displaced)) {
        return Prospect::kNoService;
      }
      forecast.put_item(owner, *from, displaced);
      forecast.put_item(owner, *to, moved);
      return Prospect::kActs;
    });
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
