#include "sim/rules/actors/bag.h"

#include <algorithm>
#include <utility>

namespace gasworks::sim {

Bag bag_of(const Actor& actor) {
  Bag bag;
  for (const InventorySlot& slot : actor.inventory)
    bag.push_back({slot.item, slot.item ? slot.count : 0});
  return bag;
}

Holding holding_in(const Bag& bag, std::int32_t slot) {
  return slot >= 0 && slot < std::ssize(bag) ? bag[slot] : Holding{};
}

void set_holding(Bag& bag, std::int32_t slot, Holding holding) {
  if (slot >= std::ssize(bag)) bag.resize(slot + 1);
  bag[slot] = holding.count > 0 ? holding : Holding{};
}

std::int32_t count_items(const Actor& actor, ItemId item) {
  std::int32_t count = 0;
  for (const InventorySlot& slot : actor.inventory) count += slot.item == item ? slot.count : 0;
  return count;
}

bool fits_slot(const Pack& pack, const Pawn& rules, std::int32_t slot, ItemId item) {
  if (slot < 0 || std::cmp_greater_equal(slot, kMaxInventorySlots)) return false;
  if (!item) return true;
  return slot < std::ssize(rules.equipment) ? rules.equipment[slot] == pack[item].slot
                                            : slot < rules.bag_size;
}

std::int32_t slot_to_wear(const Pack& pack, const Pawn& rules, const Bag& bag, ItemId item) {
  std::int32_t taken = -1;
  for (std::int32_t slot = 0; item && slot < std::ssize(rules.equipment); ++slot) {
    if (rules.equipment[slot] != pack[item].slot) continue;
    if (!holding_in(bag, slot).item) return slot;
    if (taken < 0) taken = slot;
  }
  return taken;
}

bool put_in(const Pack& pack, const Pawn& rules, std::int32_t size, Bag& bag, Holding goods) {
  const Item& item = pack[goods.item];
  Bag filled = bag;
  for (const ItemId wanted : {goods.item, ItemId{}}) {
    for (std::int32_t slot = 0; slot < size && goods.count > 0; ++slot) {
      const Holding held = holding_in(filled, slot);
      const bool is_for_others =
          slot < std::ssize(rules.equipment) && rules.equipment[slot] != item.slot;
      if (held.item != wanted || is_for_others || held.count >= item.stack) continue;
      const std::int32_t added = std::min(goods.count, item.stack - held.count);
      set_holding(filled, slot, {goods.item, held.count + added});
      goods.count -= added;
    }
  }
  if (goods.count == 0) bag = std::move(filled);
  return goods.count == 0;
}

bool take_from(Bag& bag, Holding goods) {
  Bag emptied = bag;
  for (Holding& held : emptied) {
    if (held.item != goods.item) continue;
    const std::int32_t taken = std::min(goods.count, held.count);
    goods.count -= taken;
    held = taken < held.count ? Holding{held.item, held.count - taken} : Holding{};
  }
  if (goods.count == 0) bag = std::move(emptied);
  return goods.count == 0;
}

}  // namespace gasworks::sim
