// Finding the slots of an inventory that a step means.
#pragma once

#include <optional>

#include "sim/core/limits.h"
#include "sim/rules/abilities/forecast.h"
#include "sim/state/actor.h"

namespace gasworks::sim {

inline constexpr auto kSlotCount = static_cast<std::int32_t>(kMaxInventorySlots);

// Out of range, which the inventory ignores, where the formula's value is.
inline std::int32_t evaluate_slot(const AbilityContext& ability, const Formula& slot) {
  return to_whole(ability.evaluate(slot), -1, kSlotCount);
}

// The first slot that holds `item`, or that is empty if there is no item.
inline std::int32_t first_slot_with(const Actor& actor, ItemId item) {
  const InventorySlot* slot = find_by(actor.inventory, &InventorySlot::item, item);
  if (slot != nullptr) return static_cast<std::int32_t>(slot - actor.inventory.data());
  return item ? -1 : static_cast<std::int32_t>(actor.inventory.size());
}

// The same, once the steps before this one have run.
inline std::int32_t first_slot_with(const Forecast& forecast, const Actor& actor, ItemId item) {
  for (std::int32_t slot = 0; slot < kSlotCount; ++slot) {
    if (forecast.item_in(actor, slot) == item) return slot;
  }
  return -1;
}

inline std::optional<std::int32_t> foresee_slot(const Forecast& forecast, const Formula& slot) {
  const std::optional<double> value = forecast.value_of(slot);
  return value ? std::optional(to_whole(*value, -1, kSlotCount)) : std::nullopt;
}

inline bool is_in_bag(std::int32_t slot) { return slot >= 0 && slot < kSlotCount; }

}  // namespace gasworks::sim
