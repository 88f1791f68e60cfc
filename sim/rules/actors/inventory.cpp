#include "sim/rules/actors/inventory.h"

#include <algorithm>
#include <cmath>

#include "sim/pack/precision.h"
#include "sim/rules/abilities/grants.h"
#include "sim/rules/abilities/passives.h"
#include "sim/rules/actors/bag.h"
#include "sim/rules/actors/carried.h"
#include "sim/rules/actors/given_effects.h"
#include "sim/rules/attributes/attribute_values.h"
#include "sim/rules/attributes/counting.h"
#include "sim/rules/effects/magnitudes.h"
#include "sim/rules/evaluate.h"
#include "sim/rules/simulation.h"
#include "sim/state/prices.h"

namespace gasworks::sim {
namespace {

bool is_slot(std::int32_t slot) {
  return slot >= 0 && static_cast<std::size_t>(slot) < kMaxInventorySlots;
}

void put_item_away(Simulation& sim, Actor& actor) {
  const ItemId item = equipped_item(actor);
  if (!item) return;
  revoke_abilities(sim, actor, GrantSource::kItem);
  take_back_effects(sim, actor, GrantSource::kItem);
  actor.inventory[actor.equipped] = read_slot(sim.pack(), actor, actor.equipped);
  for (const ItemAttribute& own : sim.pack()[item].attributes) {
    drop_attribute(sim, actor, own.attribute);
  }
}

void take_item_up(Simulation& sim, Actor& actor) {
  const ItemId item = equipped_item(actor);
  if (!item) return;
  const List<BaseValue, 2> values = actor.inventory[actor.equipped].attributes;
  actor.inventory[actor.equipped].attributes.clear();
  assign_attributes(sim, actor, {values.data(), values.size()});
  grant_abilities(sim, actor, sim.pack()[item].abilities, GrantSource::kItem);
  refresh_readers(sim, actor, {.inventory = true});
  give_effects(sim, actor, sim.pack()[item].effects, GrantSource::kItem);
}

// What reacts to one change of hands may not start another, which would leave half of each.
template <class Change>
bool change_hands(Simulation& sim, Actor& actor, Change change) {
  if (actor.unreplicated.changing_item) {
    sim.report(Fault{actor.id, Fault::Kind::kLimitReached,
                     "the equipped item cannot change again while it is being changed"});
    return false;
  }
  actor.unreplicated.changing_item = true;
  put_item_away(sim, actor);
  change();
  take_item_up(sim, actor);
  actor.unreplicated.changing_item = false;
  update_carried(sim, actor);
  announce_change(sim, actor, {.inventory = true});
  start_pending_passives(sim, actor);
  return true;
}

void note_item_change(Simulation& sim, const Actor& actor, ItemId old_item, ItemId new_item) {
  if (old_item)
    note_loss(sim, actor, bag_rules_of(sim.pack(), actor).keep_inventory == Lifetime::kProfile);
  if (!new_item || !sim.is_authority()) return;
  note_gain(sim);
  sim.dealings.buyers.push_back(actor.id);
}

}  // namespace

InventorySlot new_item(const Pack& pack, const Actor& owner, ItemId item) {
  InventorySlot slot{item};
  if (!item) return slot;
  for (const ItemAttribute& own : pack[item].attributes) {
    slot.attributes.push_back({own.attribute, own.rules.initial});
  }
  // The others are clamped as the item is taken up, but no bound moves a kept base later.
  for (std::size_t i = 0; i < slot.attributes.size(); ++i) {
    const AttributeRules& rules = pack[item].attributes[i].rules;
    if (!rules.is_kept()) continue;
    slot.attributes[i].base =
        bounds_of(owner, rules, {slot.attributes.data(), slot.attributes.size()})
            .clamp(rules.initial);
  }
  return slot;
}

InventorySlot rolled_item(Simulation& sim, Actor& owner, ItemId item, double level) {
  const Pack& pack = sim.pack();
  InventorySlot slot = new_item(pack, owner, item);
  for (std::size_t i = 0; i < slot.attributes.size(); ++i) {
    const auto& [attribute, rules] = pack[item].attributes[i];
    if (!rules.roll.given) continue;
    FormulaContext context{
        .sim = sim, .source = &owner, .target = &owner, .level = level, .random = &owner.random};
    const double value = evaluate(rules.roll, context);
    if (std::abs(value) <= kLargestCount) {
      const Interval bounds =
          bounds_of(owner, rules, {slot.attributes.data(), slot.attributes.size()});
      slot.attributes[i].base = round_value(pack[attribute], bounds.clamp(value));
    } else if (!context.read_unknown) {
      sim.report(
          Fault{owner.id, Fault::Kind::kNotFinite,
                pack[item].name + ": the roll for " + pack[attribute].name + " is not finite"});
    }
  }
  return slot;
}

InventorySlot read_slot(const Pack& pack, const Actor& actor, std::int32_t slot) {
  if (slot < 0 || static_cast<std::size_t>(slot) >= actor.inventory.size()) return {};
  InventorySlot content = actor.inventory[slot];
  if (slot != actor.equipped || !content.item || !content.attributes.empty()) return content;
  for (const ItemAttribute& own : pack[content.item].attributes) {
    const AttributeValue* value = find_attribute(actor, own.attribute);
    content.attributes.push_back(
        {own.attribute, value != nullptr ? value->base : own.rules.initial});
  }
  return content;
}

bool write_slot(Simulation& sim, Actor& actor, std::int32_t slot, InventorySlot content) {
  if (!is_slot(slot)) return false;
  const auto write = [&] {
    if (static_cast<std::size_t>(slot) >= actor.inventory.size()) actor.inventory.resize(slot + 1);
    note_item_change(sim, actor, actor.inventory[slot].item, content.item);
    content.serial = content.item ? ++actor.items_given : 0;
    actor.inventory[slot] = std::move(content);
    sim.report(InventoryChanged{actor.id});
  };
  if (slot == actor.equipped) return change_hands(sim, actor, write);
  write();
  update_carried(sim, actor);
  announce_change(sim, actor, {.inventory = true});
  return true;
}

bool set_count(Simulation& sim, Actor& actor, std::int32_t slot, std::int32_t count) {
  if (count <= 0) return write_slot(sim, actor, slot, {});
  InventorySlot& held = actor.inventory[slot];
  if (count == held.count) return true;
  note_item_change(sim, actor, count < held.count ? held.item : ItemId{},
                   count > held.count ? held.item : ItemId{});
  held.count = count;
  sim.report(InventoryChanged{actor.id});
  update_carried(sim, actor);
  announce_change(sim, actor, {.inventory = true});
  return true;
}

void give_starting_items(Simulation& sim, Actor& actor) {
  const std::vector<ItemId>& items = bag_rules_of(sim.pack(), actor).inventory;
  for (std::int32_t slot = 0; slot < std::ssize(items); ++slot) {
    write_slot(sim, actor, slot, rolled_item(sim, actor, items[slot]));
  }
}

void empty_inventory(Simulation& sim, Actor& actor) {
  change_hands(sim, actor, [&] {
    actor.inventory.clear();
    actor.equipped = 0;
    sim.report(InventoryChanged{actor.id});
  });
}

void equip_slot(Simulation& sim, Actor& actor, std::int32_t slot) {
  if (!is_slot(slot) || slot == actor.equipped) return;
  change_hands(sim, actor, [&] {
    actor.equipped = slot;
    sim.report(InventoryChanged{actor.id});
  });
}

void swap_slots(Simulation& sim, Actor& actor, std::int32_t first, std::int32_t second) {
  if (!is_slot(first) || !is_slot(second) || first == second) return;
  const auto swap = [&] {
    const auto needed = static_cast<std::size_t>(std::max(first, second)) + 1;
    if (actor.inventory.size() < needed) actor.inventory.resize(needed);
    std::swap(actor.inventory[first], actor.inventory[second]);
    sim.report(InventoryChanged{actor.id});
  };
  if (first == actor.equipped || second == actor.equipped) {
    change_hands(sim, actor, swap);
  } else {
    swap();
    update_carried(sim, actor);
  }
}

void modify_stowed_item(Simulation& sim, Actor& actor, const EffectSpec& cause,
                        const Modifier& modifier, double magnitude) {
  sim.work.spend(price::kAttributeChange + price::counting(actor));
  InventorySlot* slot = find_by(actor.inventory, &InventorySlot::serial, cause.item_serial);
  if (slot == nullptr || !slot->item) return;
  BaseValue* value = find_by(slot->attributes, &BaseValue::attribute, modifier.attribute);
  const ItemAttribute* own =
      find_by(sim.pack()[slot->item].attributes, &ItemAttribute::attribute, modifier.attribute);
  if (value == nullptr || own == nullptr) return;
  const Interval bounds =
      bounds_of(actor, own->rules, {slot->attributes.data(), slot->attributes.size()});
  const double base =
      modifier.op == ModifierOp::kOverride
          ? overridden_base(sim.pack()[cause.effect], *value, magnitude, own->rules, bounds)
          : apply_op(modifier.op, value->base, magnitude);
  if (std::isnan(base) || std::isnan(value->base)) return;
  const double bounded = reach_of(value->base, own->rules, bounds).clamp(base);
  const double clamped =
      round_value(sim.pack()[modifier.attribute],
                  limit_count(sim, actor, modifier.attribute, value->base, bounded));
  if (clamped == value->base) return;
  if (own->rules.is_kept() && clamped > value->base) note_gain(sim);
  if (own->rules.is_kept() && clamped < value->base) note_loss(sim, actor, own->rules.is_stored());
  value->base = clamped;
  sim.report(InventoryChanged{actor.id});
}

}  // namespace gasworks::sim
