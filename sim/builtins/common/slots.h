// Finding the slots of an inventory that a step means.
#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "sim/rules/abilities/ability_context.h"
#include "sim/rules/abilities/forecast.h"
#include "sim/rules/actors/bag.h"
#include "sim/rules/evaluate.h"

namespace gasworks::sim {

inline constexpr auto kSlotCount = static_cast<std::int32_t>(kMaxInventorySlots);

// Out of range, which the inventory ignores, where the formula's value is.
inline std::int32_t evaluate_slot(const AbilityContext& ability, const Formula& slot) {
  return to_whole(ability.evaluate(slot), -1, kSlotCount);
}

inline std::int32_t evaluate_count(const AbilityContext& ability, const Formula& count) {
  return to_whole(ability.evaluate(count), 0, kMaxItemCount);
}

inline std::optional<std::int32_t> foresee_whole(const Forecast& forecast, const Formula& formula) {
  const std::optional<double> value = forecast.value_of(formula);
  return value ? std::optional(to_whole(*value, -1, kMaxItemCount)) : std::nullopt;
}

// Which of an actor's items a step takes out of its bag.
struct ItemChoice {
  ItemId item;
  Formula slot;
  Formula count;

  void describe(Parameters& parameters) {
    parameters.add("item", &item, "The first of these.").shorthand();
    parameters.add("slot", &slot, "What is in this slot. With neither, the equipped one.");
    parameters.add("count", &count,
                   "How many. If absent, one of a named item, or all in the slot.");
  }

  std::string check() const { return item && slot.given ? "give an item or a slot, not both" : ""; }

  // Calls `move(slot, count)` for each slot in turn, until that is false. Nothing moves if there
  // are too few of a named item.
  template <class Move>
  void for_each_part(const AbilityContext& ability, const Actor& actor, const Move& move) const {
    std::int32_t left = count.given ? evaluate_count(ability, count) : item ? 1 : kMaxItemCount;
    if (!item) {
      const std::int32_t chosen = slot.given ? evaluate_slot(ability, slot) : actor.equipped;
      const std::int32_t there = holding_in(bag_of(actor), chosen).count;
      if (std::min(left, there) > 0) move(chosen, std::min(left, there));
      return;
    }
    if (count_items(actor, item) < left) return;
    for (std::int32_t each = 0; each < std::ssize(actor.inventory) && left > 0; ++each) {
      if (actor.inventory[each].item != item) continue;
      const std::int32_t part = std::min(left, actor.inventory[each].count);
      if (!move(each, part)) return;
      left -= part;
    }
  }

  // Takes it out of the forecast's bag. Its count is zero if it is not there; nothing if unknown.
  std::optional<Holding> foresee_taking(Forecast& forecast, const Actor& actor) const {
    const auto wanted = count.given ? foresee_whole(forecast, count) : item ? 1 : kMaxItemCount;
    const auto chosen = slot.given ? foresee_whole(forecast, slot) : actor.equipped;
    if (!wanted || !chosen || *wanted <= 0) return std::nullopt;
    Bag& bag = forecast.bag(actor);
    if (item) return take_from(bag, {item, *wanted}) ? Holding{item, *wanted} : Holding{};
    const Holding held = holding_in(bag, *chosen);
    if (held.item) set_holding(bag, *chosen, {held.item, held.count - *wanted});
    return Holding{held.item, std::min(held.count, *wanted)};
  }
};

}  // namespace gasworks::sim
