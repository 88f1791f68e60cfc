// The key `items` (rule D9).
#include <algorithm>

#include "content/sections/ability_sets.h"
#include "content/sections/attribute_sets.h"
#include "content/sections/inheritance.h"
#include "content/sections/section.h"
#include "content/slots/references.h"
#include "content/slots/values.h"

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

void check_item(const sim::Item& item, const Node& node, Draft& draft) {
  if (item.stack > 1 && !item.attributes.empty()) {
    draft.diagnostics.error(node.find("stack")->location,
                            "an item with attributes of its own cannot stack");
  }
  const auto check_lasting = [&](std::string_view key, const std::vector<sim::EffectId>& effects) {
    for (const sim::EffectId effect : effects) {
      if (!effect || !draft.pack[effect].is_instant()) continue;
      const Node* list = node.find(key);
      draft.diagnostics.error((list != nullptr ? *list : node).location,
                              in_quotes(draft.pack[effect].name) +
                                  " is instant, so moving the item would apply it again and again");
    }
  };
  check_lasting("carried", item.carried);
  if (item.slot) check_lasting("effects", item.effects);
}

Slot as_item_definition(sim::Item& item) {
  std::vector<Key> keys = loadout_keys(item.abilities, item.effects);
  keys.push_back({"attributes", as_item_attributes(item),
                  "Attributes of which each such item has its own, named item.X elsewhere."});
  keys.insert(keys.end(), {extends_key(),
                           {"stack", as_whole_number(item.stack, {1, sim::kMaxItemCount}),
                            "How many share a slot. Default: 1."},
                           {"slot", as_word(item.slot, Purpose::kUsesEquipment),
                            "The kind of equipment slot in which it is worn, and so equipped."},
                           {"carried", as_effects(item.carried),
                            "Effects that it gives from any slot, at the level of its count."}});
  return then(as_record(std::move(keys)),
              [&item](const Node& node, Draft& draft) { check_item(item, node, draft); });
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
