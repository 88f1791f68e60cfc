// Merges what a match saves into a player's stored state, losing nothing that it does not know.
#include "server/store/saved_state.h"

#include <algorithm>
#include <bitset>
#include <map>
#include <utility>

#include "server/model/limits.h"
#include "server/store/validation.h"

namespace gasworks::store {
namespace {

template <typename Entry>
std::optional<Error> put_named(std::vector<Entry>& entries, std::string Entry::*name, Entry entry,
                               const Renames& renames, std::size_t limit) {
  if (auto error = check(entry)) return error;
  const Renames::History history = renames.history_of(entry.*name);
  if (Entry* known = find_stored(entries, name, history)) {
    if (!same_name(known->*name, entry.*name)) entry.*name = known->*name;
    *known = std::move(entry);
  } else if (entries.size() < limit) {
    entries.emplace_back(std::move(entry)).*name = history.front();
  } else {
    return Error{ErrorCode::kFull, "there is no room for " + entry.*name};
  }
  return std::nullopt;
}

// Items have no identity, so each is taken to be the stored one of its kind in the same slot, or
// else one of its kind that has moved. Gives those by slot.
std::map<int, Item> find_earlier_selves(const std::vector<Item>& items, std::vector<Item> earlier,
                                        const Renames& renames) {
  std::map<int, Item> selves;
  for (const bool may_have_moved : {false, true}) {
    for (const Item& item : items) {
      if (selves.contains(item.slot)) continue;
      const auto same = std::ranges::find_if(earlier, [&](const Item& other) {
        return (may_have_moved || other.slot == item.slot) &&
               same_name(renames.current_name(other.name), item.name);
      });
      if (same == earlier.end()) continue;
      selves.emplace(item.slot, std::move(*same));
      earlier.erase(same);
    }
  }
  return selves;
}

// Each item keeps the name that it was stored under, and the attributes that the pack has
// forgotten.
std::optional<Error> put_inventory(std::optional<Inventory>& stored, const Inventory& update,
                                   const Redirects& redirects) {
  if (auto error = check(update)) return error;
  std::map<int, Item> selves =
      find_earlier_selves(update.items, stored.value_or(Inventory{}).items, redirects.items);
  std::optional<Error> problem;
  Inventory& inventory = stored.emplace(Inventory{.equipped_slot = update.equipped_slot});
  for (const Item& item : update.items) {
    Item& merged = inventory.items.emplace_back(std::move(selves[item.slot]));
    merged.slot = item.slot;
    merged.count = item.count;
    if (merged.name.empty()) merged.name = redirects.items.history_of(item.name).front();
    for (const AttributeValue& attribute : item.attributes) {
      auto error = put_named(merged.attributes, &AttributeValue::name, attribute,
                             redirects.attributes, kMaxItemAttributes);
      if (error) problem = std::move(error);
    }
  }
  return problem;
}

}  // namespace

void drop_ended_cooldowns(PlayerState& state, WallTime now) {
  std::erase_if(state.cooldowns, [&](const Cooldown& cooldown) { return cooldown.ends_at <= now; });
}

void choose_inventory(SavedState& saved, std::vector<PawnInventory> inventories,
                      const Renames::History& pawn) {
  PawnInventory* own = find_stored(inventories, &PawnInventory::pawn, pawn);
  if (own == nullptr) own = find_stored(inventories, &PawnInventory::pawn, {""});
  if (own == nullptr) return;
  saved.pawn = std::move(own->pawn);
  saved.state.inventory = std::move(own->inventory);
  saved.set_aside = std::move(own->set_aside);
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
    if (!knows_item(item.name)) return false;
    taken.set(slot);
    held.push_back({slot, item.name, item.attributes, item.count});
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

std::optional<Error> merge(PlayerState& state, PlayerState update, const Redirects& redirects,
                           WallTime now) {
  std::optional<Error> problem;
  const auto note = [&](std::optional<Error> error) {
    if (error) problem = std::move(error);
  };
  for (AttributeValue& attribute : update.attributes) {
    note(put_named(state.attributes, &AttributeValue::name, std::move(attribute),
                   redirects.attributes, kMaxAttributes));
  }
  for (Cooldown& cooldown : update.cooldowns) {
    note(put_named(state.cooldowns, &Cooldown::effect, std::move(cooldown), redirects.effects,
                   kMaxCooldowns));
    drop_ended_cooldowns(state, now);
  }
  if (update.inventory) note(put_inventory(state.inventory, *update.inventory, redirects));
  if (!update.gifts_taken.empty()) state.gifts_taken = std::move(update.gifts_taken);
  return problem;
}

}  // namespace gasworks::store
