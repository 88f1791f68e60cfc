#include "sim/rules/actors/carried.h"

#include <algorithm>
#include <vector>

#include "sim/rules/abilities/grants.h"
#include "sim/rules/actors/bag.h"
#include "sim/rules/actors/inventory.h"
#include "sim/rules/effects/application.h"
#include "sim/rules/effects/effect_spec.h"
#include "sim/rules/effects/removal.h"
#include "sim/rules/evaluate.h"
#include "sim/rules/simulation.h"
#include "sim/state/prices.h"

namespace gasworks::sim {
namespace {

// What is in the hand gives these already.
const Item* worn_in(const Pack& pack, const Actor& actor, std::int32_t slot) {
  const ItemId item = actor.inventory[slot].item;
  const std::vector<NameId>& equipment = bag_rules_of(pack, actor).equipment;
  const bool is_worn = item && slot != actor.equipped && slot < std::ssize(equipment) &&
                       equipment[slot] == pack[item].slot;
  return is_worn ? &pack[item] : nullptr;
}

List<CarriedEffect, 16> effects_due(const Pack& pack, const Actor& actor) {
  List<CarriedEffect, 16> due;
  for (std::int32_t slot = 0; slot < std::ssize(actor.inventory); ++slot) {
    const InventorySlot& held = actor.inventory[slot];
    const auto add = [&](const std::vector<EffectId>& effects) {
      for (const EffectId effect : effects) due.push_back({held.serial, held.count, effect});
    };
    if (held.item) add(pack[held.item].carried);
    if (const Item* worn = worn_in(pack, actor, slot)) add(worn->effects);
  }
  return due;
}

template <class Entries>
auto* find_like(Entries& entries, const CarriedEffect& wanted) {
  const auto found = std::ranges::find_if(entries, [&](const CarriedEffect& each) {
    return each.item_serial == wanted.item_serial && each.count == wanted.count &&
           each.effect == wanted.effect;
  });
  return found != entries.end() ? &*found : nullptr;
}

// Its `item.X` are the values of the item that gives it.
void give(Simulation& sim, Actor& actor, const CarriedEffect& entry) {
  const Pack& pack = sim.pack();
  const InventorySlot* slot = find_by(actor.inventory, &InventorySlot::serial, entry.item_serial);
  const InventorySlot item =
      read_slot(pack, actor, static_cast<std::int32_t>(slot - actor.inventory.data()));
  EffectSpec spec = make_spec(sim, entry.effect, &actor, entry.count);
  spec.context.item = item.item;
  spec.item_serial = entry.item_serial;
  const std::vector<Capture>& captures = pack[entry.effect].linked.captures;
  for (std::size_t i = 0; i < captures.size(); ++i) {
    const AttributeId attribute = captures[i].attribute;
    if (captures[i].side != Side::kSource || !attribute || !pack[attribute].on_item) continue;
    const BaseValue* own = find_by(item.attributes, &BaseValue::attribute, attribute);
    spec.captures[i] =
        own != nullptr && captures[i].aspect != Capture::Aspect::kBonus ? own->base : 0;
  }
  actor.asc.carried_effects.push_back(entry);
  const Handle handle = apply_effect(sim, actor, std::move(spec)).handle;
  if (CarriedEffect* kept = find_like(actor.asc.carried_effects, entry)) {
    kept->handle = handle;
  } else {
    remove_effect(sim, actor, handle, 1);
  }
}

// One change at a time, as what reacts to it may move items. False if none was left to make.
bool mend_an_effect(Simulation& sim, Actor& actor) {
  const List<CarriedEffect, 16> due = effects_due(sim.pack(), actor);
  std::vector<CarriedEffect>& given = actor.asc.carried_effects;
  sim.work.spend(price::kGlance * (actor.inventory.size() + due.size() * given.size()));
  // The new before the old goes, so that a maximum which both raise does not dip between them.
  for (const CarriedEffect& entry : due) {
    if (find_like(given, entry) != nullptr) continue;
    give(sim, actor, entry);
    return true;
  }
  for (const CarriedEffect& entry : given) {
    if (find_like(due, entry) != nullptr) continue;
    const Handle handle = entry.handle;
    erase_element(given, &entry);
    // More items may share an effect than it has stacks.
    const ActiveEffect* active = find_effect(actor, handle);
    if (active != nullptr &&
        std::ranges::count(given, handle, &CarriedEffect::handle) < active->stacks)
      remove_effect(sim, actor, handle, 1);
    return true;
  }
  return false;
}

bool mend_an_ability(Simulation& sim, Actor& actor) {
  List<AbilityGrant, 8> due;
  for (std::int32_t slot = 0; slot < std::ssize(actor.inventory); ++slot) {
    const Item* worn = worn_in(sim.pack(), actor, slot);
    if (worn == nullptr) continue;
    for (const GrantedAbility& granted : worn->abilities) {
      due.push_back({granted.ability, to_whole(granted.level.constant, 0, kMaxAbilityLevel),
                     granted.input, GrantSource::kWorn});
    }
  }
  const auto is_among = [](const auto& grants, const AbilityGrant& wanted) {
    return std::ranges::any_of(grants, [&](const AbilityGrant& each) {
      return each.source == wanted.source && each.ability == wanted.ability &&
             each.level == wanted.level && each.input == wanted.input;
    });
  };
  sim.work.spend(price::kGlance * (1 + due.size()) * actor.asc.grants.size());
  for (const AbilityGrant& grant : actor.asc.grants) {
    if (grant.source != GrantSource::kWorn || is_among(due, grant)) continue;
    revoke_ability(sim, actor, grant.ability, GrantSource::kWorn);
    return true;
  }
  for (const AbilityGrant& grant : due) {
    if (is_among(actor.asc.grants, grant)) continue;
    grant_ability(sim, actor, grant);
    return true;
  }
  return false;
}

}  // namespace

void update_carried(Simulation& sim, Actor& actor) {
  if (!sim.game().features().carried_items || actor.pawn == sim.pack().drop) return;
  for (std::size_t changes = 0; changes < kMaxReactionsPerChain && !sim.work.exhausted();
       ++changes) {
    if (!mend_an_effect(sim, actor) && !mend_an_ability(sim, actor)) return;
  }
}

void renew_carried(Simulation& sim, Actor& actor) {
  std::erase_if(actor.asc.carried_effects, [&](const CarriedEffect& entry) {
    return find_effect(actor, entry.handle) == nullptr;
  });
  update_carried(sim, actor);
}

}  // namespace gasworks::sim
