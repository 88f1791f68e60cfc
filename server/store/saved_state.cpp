// Merges what a match saves into a player's stored state, losing nothing that it does not know.
#include "server/store/saved_state.h"

#include <algorithm>
#include <bitset>
#include <utility>

#include "server/store/limits.h"
#include "server/store/validation.h"

namespace gasworks::store {
namespace {

template <typename Entry>
auto find_named(std::vector<Entry>& entries, std::string Entry::*name, std::string_view wanted) {
  return std::ranges::find_if(entries,
                              [&](const Entry& entry) { return same_name(entry.*name, wanted); });
}

template <typename Entry>
std::optional<Error> put_named(std::vector<Entry>& entries, std::string Entry::*name, Entry entry,
                               std::size_t limit) {
  if (auto error = check(entry)) return error;
  if (const auto known = find_named(entries, name, entry.*name); known != entries.end()) {
    *known = std::move(entry);
  } else if (entries.size() < limit) {
    entries.push_back(std::move(entry));
  } else {
    return Error{ErrorCode::kFull, "there is no room for " + entry.*name};
  }
  return std::nullopt;
}

void inherit_attributes(Item& item, const Item& earlier) {
  for (const AttributeValue& attribute : earlier.attributes) {
    const auto named = find_named(item.attributes, &AttributeValue::name, attribute.name);
    if (named == item.attributes.end() && item.attributes.size() < kMaxItemAttributes) {
      item.attributes.push_back(attribute);
    }
  }
}

// Items have no identity, so an attribute that the pack has forgotten stays with the item of the
// same name in the same slot, or else follows one of that name which has moved.
void keep_unknown_item_attributes(std::vector<Item>& items, std::vector<Item> earlier) {
  std::bitset<kMaxSlots> matched;
  for (const bool may_have_moved : {false, true}) {
    for (Item& item : items) {
      const auto same = std::ranges::find_if(earlier, [&](const Item& other) {
        return (may_have_moved || other.slot == item.slot) && same_name(other.name, item.name);
      });
      if (matched[item.slot] || same == earlier.end()) continue;
      inherit_attributes(item, *same);
      matched.set(item.slot);
      earlier.erase(same);
    }
  }
}

}  // namespace

void drop_ended_cooldowns(PlayerState& state, WallTime now) {
  std::erase_if(state.cooldowns, [&](const Cooldown& cooldown) { return cooldown.ends_at <= now; });
}

void fit_inventory(SavedState& saved, const std::function<bool(std::string_view)>& knows_item,
                   int slots) {
  if (!saved.state.inventory) return;
  std::vector<Item>& held = saved.state.inventory->items;
  std::vector<Item> waiting = std::exchange(held, {});
  waiting.insert(waiting.end(), saved.set_aside.begin(), saved.set_aside.end());

  slots = std::clamp(slots, 0, kMaxSlots);
  std::bitset<kMaxSlots> taken;
  const auto place = [&](const Item& item, int slot) {
    if (slot < 0 || slot >= slots || taken[slot]) return false;
    if (knows_item && !knows_item(item.name)) return false;
    taken.set(slot);
    held.push_back({slot, item.name, item.attributes});
    return true;
  };

  std::vector<Item> displaced;
  for (Item& item : waiting) {
    if (!place(item, item.slot)) displaced.push_back(std::move(item));
  }
  saved.set_aside.clear();
  for (Item& item : displaced) {
    int free = 0;
    while (free < slots && taken[free]) ++free;
    if (!place(item, free)) saved.set_aside.push_back(std::move(item));
  }
  std::ranges::sort(held, {}, &Item::slot);
}

std::optional<Error> merge(PlayerState& state, PlayerState update, WallTime now) {
  std::optional<Error> problem;
  const auto note = [&](std::optional<Error> error) {
    if (error) problem = std::move(error);
  };
  for (AttributeValue& attribute : update.attributes) {
    note(put_named(state.attributes, &AttributeValue::name, std::move(attribute), kMaxAttributes));
  }
  for (Cooldown& cooldown : update.cooldowns) {
    note(put_named(state.cooldowns, &Cooldown::effect, std::move(cooldown), kMaxCooldowns));
    drop_ended_cooldowns(state, now);
  }
  if (!update.inventory) return problem;
  if (auto error = check(*update.inventory)) return error;
  if (state.inventory) {
    keep_unknown_item_attributes(update.inventory->items, std::move(state.inventory->items));
  }
  state.inventory = std::move(update.inventory);
  return problem;
}

}  // namespace gasworks::store
