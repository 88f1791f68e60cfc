#include "wire/view/own_state.h"

#include <algorithm>

#include "wire/attribute_value.h"
#include "wire/messages/game.h"
#include "wire/view/sorted_difference.h"

namespace gasworks::wire {
namespace {

void write_own_attribute(ProtoWriter out, const OwnState::Attribute& attribute) {
  using Fields = msg::OwnAttribute;
  out.nested(msg::OwnState::kAttributesFieldNumber, [&] {
    out.varint(Fields::kAttributeFieldNumber, attribute.attribute);
    write_value<Fields>(out, attribute.value);
    if (attribute.base == attribute.value) return;
    out.present_real(Fields::kBaseFieldNumber, static_cast<float>(attribute.base));
    write_exact_if_needed(out, Fields::kExactBaseFieldNumber, attribute.base);
  });
}

void write_ability_spec(ProtoWriter out, const AbilitySpecFields& spec, const OwnState& state) {
  out.nested(msg::OwnState::kAbilitiesFieldNumber, [&] {
    write_fields(out, spec);
    out.nested_if_any(msg::AbilitySpec::kInputsFieldNumber, [&] {
      for (const OwnState::Binding& binding : state.bindings) {
        if (binding.ability == spec.ability) out.element(binding.input);
      }
    });
  });
}

void write_abilities(ProtoWriter out, const OwnState& before, const OwnState& after) {
  const auto write = [&](const auto& spec) { write_ability_spec(out, spec, after); };
  if (before.bindings == after.bindings) {
    for_each_changed(before.abilities, after.abilities, &AbilitySpecFields::ability, write);
  } else {
    std::ranges::for_each(after.abilities, write);
  }
  out.nested_if_any(msg::OwnState::kRemovedAbilitiesFieldNumber, [&] {
    for_each_removed(before.abilities, after.abilities, &AbilitySpecFields::ability,
                     [&](std::uint32_t ability) { out.element(ability); });
  });
}

void write_effects(ProtoWriter out, const OwnState& before, const OwnState& after) {
  const auto write = [&](const ActiveEffectFields& effect) {
    out.nested(msg::OwnState::kEffectsFieldNumber, [&] { write_fields(out, effect); });
  };
  for_each_changed(before.effects, after.effects, &ActiveEffectFields::handle, write);
  out.nested_if_any(msg::OwnState::kRemovedEffectsFieldNumber, [&] {
    for_each_removed(before.effects, after.effects, &ActiveEffectFields::handle,
                     [&](std::uint32_t handle) { out.element(handle); });
  });
}

void write_inventory(ProtoWriter out, const OwnState& state) {
  using Fields = msg::InventorySlot;
  out.nested(msg::OwnState::kInventoryFieldNumber, [&] {
    for (const InventorySlotFields& slot : state.slots) {
      out.nested(msg::Inventory::kSlotsFieldNumber, [&] {
        write_fields(out, slot);
        for (const auto& [owner, value] : state.item_attributes) {
          if (owner == slot.slot) write_attribute_value(out, Fields::kAttributesFieldNumber, value);
        }
      });
    }
    if (state.equipped_slot) {
      out.present_varint(msg::Inventory::kEquippedSlotFieldNumber, *state.equipped_slot);
    }
  });
}

void write_target_requests(ProtoWriter out, const OwnState& state) {
  out.nested(msg::OwnState::kTargetRequestsFieldNumber, [&] {
    for (const TargetRequestFields& request : state.target_requests) {
      out.nested(msg::TargetRequests::kRequestsFieldNumber, [&] { write_fields(out, request); });
    }
  });
}

}  // namespace

sim::Duration cooldown_left(const AbilitySpecFields& ability, sim::Time now) {
  return std::min(std::max(ability.cooldown_ends_at, now) - now, sim::kLongestDuration);
}

std::optional<sim::Duration> time_left(const ActiveEffectFields& effect, sim::Time now) {
  if (effect.ends_at == sim::Time{}) return std::nullopt;
  return std::max(effect.ends_at, now) - now;
}

void write_own_change(ProtoWriter out, const OwnState& before, const OwnState& after) {
  out.nested_if_any(msg::Update::kOwnFieldNumber, [&] {
    for_each_changed(before.attributes, after.attributes, &OwnState::Attribute::attribute,
                     [&](const auto& attribute) { write_own_attribute(out, attribute); });
    write_set_change(out, msg::OwnState::kTagsAddedFieldNumber,
                     msg::OwnState::kTagsRemovedFieldNumber, before.tags, after.tags);
    write_abilities(out, before, after);
    write_effects(out, before, after);
    if (before.slots != after.slots || before.item_attributes != after.item_attributes ||
        before.equipped_slot != after.equipped_slot) {
      write_inventory(out, after);
    }
    if (before.target_requests != after.target_requests) write_target_requests(out, after);
    write_fields(out, before.fields, after.fields);
  });
}

}  // namespace gasworks::wire
