#include "client/cpp/view/show_actor.h"

#include <algorithm>

#include "client/cpp/view/refill.h"
#include "client/cpp/view/show_fields.h"
#include "wire/messages/game.h"

namespace gasworks::client {
namespace {

EntityKind kind_of(msg::EntityKind kind) {
  switch (kind) {
    case msg::ENTITY_KIND_ACTOR:
      return EntityKind::kActor;
    case msg::ENTITY_KIND_PROJECTILE:
      return EntityKind::kProjectile;
    case msg::ENTITY_KIND_MATCH:
      return EntityKind::kMatch;
    case msg::ENTITY_KIND_ITEM:
      return EntityKind::kItem;
    default:
      return EntityKind::kArea;
  }
}

void add_private_state(const wire::OwnState& own, Entity& self) {
  for (const wire::OwnState::Attribute& each : own.attributes) {
    const auto place =
        std::ranges::lower_bound(self.attributes, each.attribute, {}, &AttributeValue::attribute);
    if (place == self.attributes.end() || place->attribute != each.attribute) {
      self.attributes.insert(place, {each.attribute, each.value});
    }
  }
  for (const Id tag : own.tags) {
    const auto place = std::ranges::lower_bound(self.tags, tag);
    if (place == self.tags.end() || *place != tag) self.tags.insert(place, tag);
  }
}

void show_abilities(const wire::OwnState& own, State& state) {
  Refill abilities(state.abilities);
  for (const wire::AbilitySpecFields& spec : own.abilities) {
    AbilitySpec& ability = abilities.next();
    show_fields(spec, ability);
    ability.inputs.clear();
    for (const wire::OwnState::Binding& binding : own.bindings) {
      if (binding.ability == spec.ability) ability.inputs.push_back(binding.input);
    }
    const Duration left = wire::cooldown_left(spec, state.time);
    const bool has_length = left > Duration{} && left < sim::kLongestDuration;
    ability.cooldown_left = left;
    ability.cooldown_duration = has_length ? spec.cooldown_duration : left;
  }
}

void show_effects(const wire::OwnState& own, State& state) {
  Refill effects(state.effects);
  for (const wire::ActiveEffectFields& active : own.effects) {
    ActiveEffect& effect = effects.next();
    show_fields(active, effect);
    effect.time_left = wire::time_left(active, state.time);
  }
}

void show_inventory(const wire::OwnState& own, State& state) {
  Refill slots(state.inventory);
  auto next = own.item_attributes.begin();
  for (const wire::InventorySlotFields& held : own.slots) {
    InventorySlot& slot = slots.next();
    show_fields(held, slot);
    slot.equipped = own.equipped_slot == held.slot;
    slot.attributes.clear();
    for (; next != own.item_attributes.end() && next->slot == held.slot; ++next) {
      slot.attributes.push_back({next->value.attribute, next->value.value});
    }
  }
}

}  // namespace

void show_appearance(const wire::AppearanceFields& appearance, Entity& entity) {
  show_fields(appearance, entity);
  entity.kind = kind_of(appearance.kind);
  const bool is_hazard = entity.kind == EntityKind::kProjectile || entity.kind == EntityKind::kArea;
  entity.pawn = is_hazard ? kNoId : appearance.pawn;
}

void show_own_state(const wire::OwnState& own, Entity& self, State& state) {
  show_fields(own.fields, self);
  add_private_state(own, self);
  show_abilities(own, state);
  show_effects(own, state);
  show_inventory(own, state);
}

}  // namespace gasworks::client
