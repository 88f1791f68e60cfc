// Reads a stored profile under a pack's present names.
#include "server/store/redirects.h"

#include <algorithm>
#include <utility>

namespace gasworks::store {
namespace {

std::string name_key(std::string_view name) {
  std::string key(name);
  for (char& letter : key) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return key;
}

template <typename Entry>
std::vector<Entry> entries_in_use(const std::vector<Entry>& stored, std::string Entry::*name,
                                  const Renames& renames) {
  std::vector<Entry> entries;
  for (const Entry& entry : stored) {
    const Renames::History history = renames.history_of(entry.*name);
    if (history.size() > 1 && find_stored(stored, name, history) != &entry) continue;
    entries.emplace_back(entry).*name = history.back();
  }
  return entries;
}

}  // namespace

Renames::Renames(std::vector<History> histories) : histories_(std::move(histories)) {
  for (std::size_t i = 0; i < histories_.size(); ++i) {
    for (const std::string& name : histories_[i]) by_name_.emplace(name_key(name), i);
  }
}

Renames::History Renames::history_of(std::string_view name) const {
  const auto found = by_name_.find(name_key(name));
  return found == by_name_.end() ? History{std::string(name)} : histories_[found->second];
}

GrantList with_current_names(GrantList list, const Redirects& redirects) {
  std::map<std::string, Grant> by_name;
  for (Grant& grant : list.grants) {
    grant.ability = redirects.abilities.current_name(grant.ability);
    const auto [known, is_new] = by_name.try_emplace(name_key(grant.ability), grant);
    if (!is_new && grant.level > known->second.level) known->second = grant;
  }
  for (Gift& gift : list.gifts)
    gift.name = (gift.is_item ? redirects.items : redirects.attributes).current_name(gift.name);
  list.grants.clear();
  for (auto& [key, grant] : by_name) list.grants.push_back(std::move(grant));
  return list;
}

PlayerState with_current_names(PlayerState state, const Redirects& redirects) {
  state.attributes = entries_in_use(state.attributes, &AttributeValue::name, redirects.attributes);
  state.cooldowns = entries_in_use(state.cooldowns, &Cooldown::effect, redirects.effects);
  if (state.inventory) {
    state.inventory->items = with_current_names(std::move(state.inventory->items), redirects);
  }
  return state;
}

std::vector<Item> with_current_names(std::vector<Item> items, const Redirects& redirects) {
  for (Item& item : items) {
    item.name = redirects.items.current_name(item.name);
    item.attributes = entries_in_use(item.attributes, &AttributeValue::name, redirects.attributes);
  }
  return items;
}

}  // namespace gasworks::store
