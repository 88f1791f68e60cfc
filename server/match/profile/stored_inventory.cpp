#include "server/match/profile/stored_inventory.h"

#include <cmath>
#include <utility>

#include "sim/actors/inventory.h"
#include "sim/attributes/attribute_values.h"
#include "sim/attributes/precision.h"

namespace gasworks::match {
namespace {

bool persists_on(const sim::Item& item, sim::AttributeId attribute) {
  const auto* entry = sim::find_by(item.attributes, &sim::ItemAttribute::attribute, attribute);
  return entry != nullptr && entry->rules.persist;
}

sim::InventorySlot slot_from(const sim::Game& game, const store::Item* stored) {
  const sim::ItemId item = stored != nullptr ? game.find_item(stored->name) : sim::ItemId{};
  if (!item) return {};
  sim::InventorySlot slot = sim::new_item(game.pack(), item);
  for (const auto& [name, value] : stored->attributes) {
    const sim::AttributeId attribute = game.find_attribute(name);
    auto* base = sim::find_by(slot.attributes, &sim::BaseValue::attribute, attribute);
    if (base != nullptr && persists_on(game.pack()[item], attribute) &&
        std::abs(value) <= sim::kLargestValue) {
      base->base = value;
    }
  }
  return slot;
}

store::Item item_from(const sim::Game& game, int slot, const sim::InventorySlot& content) {
  const sim::Item& definition = game.pack()[content.item];
  store::Item item{slot, definition.name};
  for (const auto& [attribute, base] : content.attributes) {
    if (!persists_on(definition, attribute)) continue;
    item.attributes.push_back({game.pack()[attribute].name, base});
  }
  return item;
}

// An item that the pawn has already is not taken up anew, which would refill it and restart it.
void restore_persistent_values(sim::Simulation& sim, sim::Actor& actor, int slot,
                               const std::vector<sim::BaseValue>& values) {
  if (slot == actor.equipped) return sim::assign_attributes(sim, actor, values);
  for (sim::BaseValue& held : actor.inventory[slot].attributes) {
    if (const auto* value = sim::find_by(values, &sim::BaseValue::attribute, held.attribute)) {
      held = *value;
    }
  }
}

}  // namespace

void restore_inventory(sim::Simulation& sim, sim::Actor& actor, const store::Inventory& stored) {
  // First, so that no other stored item is taken up, and held to its bounds, on the way.
  sim::equip_slot(sim, actor, stored.equipped_slot);
  for (int slot = 0; std::cmp_less(slot, sim::kMaxInventorySlots); ++slot) {
    sim::InventorySlot content =
        slot_from(sim.game(), sim::find_by(stored.items, &store::Item::slot, slot));
    if (content.item != sim::read_slot(sim.pack(), actor, slot).item) {
      sim::write_slot(sim, actor, slot, std::move(content));
    } else if (content.item) {
      restore_persistent_values(sim, actor, slot, persistent_bases(sim.game(), stored, slot));
    }
  }
}

std::vector<sim::BaseValue> persistent_bases(const sim::Game& game, const store::Inventory& stored,
                                             int slot) {
  const sim::InventorySlot content =
      slot_from(game, sim::find_by(stored.items, &store::Item::slot, slot));
  std::vector<sim::BaseValue> bases;
  for (const sim::BaseValue& value : content.attributes) {
    if (persists_on(game.pack()[content.item], value.attribute)) bases.push_back(value);
  }
  return bases;
}

store::Inventory read_inventory(const sim::Simulation& sim, const sim::Actor& actor) {
  store::Inventory inventory{.equipped_slot = actor.equipped};
  for (int slot = 0; std::cmp_less(slot, actor.inventory.size()); ++slot) {
    const sim::InventorySlot content = sim::read_slot(sim.pack(), actor, slot);
    if (content.item) inventory.items.push_back(item_from(sim.game(), slot, content));
  }
  return inventory;
}

}  // namespace gasworks::match
