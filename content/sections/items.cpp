// The key `items` (rule D9).
#include <algorithm>

#include "content/sections/ability_sets.h"
#include "content/sections/attribute_sets.h"
#include "content/sections/section.h"

namespace gasworks::content {
namespace {

// Items that use the same name share one attribute, each with its own rules and value.
void declare_item_attribute(const Entry& entry, Draft& draft) {
  const std::string name = std::string(kItemPrefix) + entry.key.text;
  if (!check_identifier(entry.key.text, entry.key.location, draft.diagnostics) ||
      draft.attributes.find(name)) {
    return;
  }
  if (draft.attributes.define({name, entry.key.location}, draft.diagnostics)) {
    draft.pack.attributes.push_back({.name = name, .on_item = true});
  }
}

Slot as_item_attributes(sim::Item& item) {
  return as_map<sim::AttributeRules>(
      as_item_attribute_rules, [&item](sim::AttributeRules& rules, const Node& key, Draft& draft) {
        const auto index = draft.attributes.find(std::string(kItemPrefix) + key.text);
        if (!index) return;
        if (item.attributes.size() == ContentLimits::kItemAttributes) {
          throw PackTooLarge(key.location, "the item has more than " +
                                               std::to_string(ContentLimits::kItemAttributes) +
                                               " attributes, the limit");
        }
        item.attributes.push_back({sim::AttributeId::at(*index), rules});
        // What one item keeps from players stays hidden on all.
        sim::Replication& shared = draft.pack.attributes[*index].rules.replicate;
        shared = std::max(shared, rules.replicate);
      });
}

Slot as_item_definition(sim::Item& item) {
  std::vector<Key> keys = loadout_keys(item.abilities, item.effects);
  keys.push_back({"attributes", as_item_attributes(item),
                  "Attributes of which each such item has its own, named item.X elsewhere."});
  return as_record(std::move(keys));
}

}  // namespace

Section items_section() {
  Section section = definitions<sim::Item>(
      "items", "What an inventory slot can hold. An item gives what it has while it is equipped.",
      &Draft::items, [](Draft & draft) -> auto& { return draft.pack.items; }, as_item_definition);
  section.declare = [declare_names = section.declare](const Node& items, Draft& draft) {
    declare_names(items, draft);
    for (const Entry& item : items.entries) {
      const Node* attributes = item.value.find("attributes");
      if (attributes == nullptr) continue;
      for (const Entry& attribute : attributes->entries) declare_item_attribute(attribute, draft);
    }
  };
  return section;
}

}  // namespace gasworks::content
