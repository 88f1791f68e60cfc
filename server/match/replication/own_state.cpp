#include "server/match/replication/own_state.h"

#include <algorithm>

#include "gasworks/v1/game.pb.h"
#include "server/match/replication/sorted_difference.h"
#include "wire/attribute_value.h"

namespace gasworks::match {
namespace {

void write_own_attribute(wire::ProtoWriter out, const OwnState::Attribute& attribute) {
  using Fields = v1::OwnAttribute;
  out.nested(v1::OwnState::kAttributesFieldNumber, [&] {
    out.varint(Fields::kAttributeFieldNumber, attribute.attribute);
    wire::write_value<Fields>(out, attribute.value);
    if (attribute.base == attribute.value) return;
    out.present_real(Fields::kBaseFieldNumber, static_cast<float>(attribute.base));
    wire::write_exact_if_needed(out, Fields::kExactBaseFieldNumber, attribute.base);
  });
}

void write_ability_spec(wire::ProtoWriter out, const OwnState::Ability& spec,
                        const OwnState& state) {
  using Fields = v1::AbilitySpec;
  out.nested(v1::OwnState::kAbilitiesFieldNumber, [&] {
    out.varint(Fields::kAbilityFieldNumber, spec.ability);
    out.varint(Fields::kLevelFieldNumber, spec.level);
    out.nested_if_any(Fields::kInputsFieldNumber, [&] {
      for (const OwnState::Binding& binding : state.bindings) {
        if (binding.ability == spec.ability) out.element(binding.input);
      }
    });
    out.varint(Fields::kActiveFieldNumber, spec.active ? 1 : 0);
    out.varint(Fields::kCooldownEndsAtUsFieldNumber, spec.cooldown_ends_at.count());
    out.varint(Fields::kCooldownDurationUsFieldNumber, spec.cooldown_duration.count());
    out.varint(Fields::kChargesFieldNumber, spec.charges);
  });
}

void write_abilities(wire::ProtoWriter out, const OwnState& before, const OwnState& after) {
  const auto write = [&](const auto& spec) { write_ability_spec(out, spec, after); };
  if (before.bindings == after.bindings) {
    for_each_changed(before.abilities, after.abilities, &OwnState::Ability::ability, write);
  } else {
    std::ranges::for_each(after.abilities, write);
  }
  out.nested_if_any(v1::OwnState::kRemovedAbilitiesFieldNumber, [&] {
    for_each_removed(before.abilities, after.abilities, &OwnState::Ability::ability,
                     [&](std::uint32_t ability) { out.element(ability); });
  });
}

void write_effects(wire::ProtoWriter out, const OwnState& before, const OwnState& after) {
  using Fields = v1::ActiveEffect;
  for_each_changed(before.effects, after.effects, &OwnState::Effect::handle,
                   [&](const auto& effect) {
                     out.nested(v1::OwnState::kEffectsFieldNumber, [&] {
                       out.varint(Fields::kHandleFieldNumber, effect.handle);
                       out.varint(Fields::kEffectFieldNumber, effect.effect);
                       out.varint(Fields::kStacksFieldNumber, effect.stacks);
                       out.varint(Fields::kEndsAtUsFieldNumber, effect.ends_at.count());
                       out.varint(Fields::kInhibitedFieldNumber, effect.inhibited ? 1 : 0);
                       out.varint(Fields::kSourceFieldNumber, effect.source);
                     });
                   });
  out.nested_if_any(v1::OwnState::kRemovedEffectsFieldNumber, [&] {
    for_each_removed(before.effects, after.effects, &OwnState::Effect::handle,
                     [&](std::uint32_t handle) { out.element(handle); });
  });
}

void write_inventory(wire::ProtoWriter out, const OwnState& state) {
  using Fields = v1::InventorySlot;
  out.nested(v1::OwnState::kInventoryFieldNumber, [&] {
    for (const OwnState::Slot& slot : state.slots) {
      out.nested(v1::Inventory::kSlotsFieldNumber, [&] {
        out.varint(Fields::kSlotFieldNumber, slot.slot);
        out.varint(Fields::kItemFieldNumber, slot.item);
        for (const auto& [owner, value] : state.item_attributes) {
          if (owner == slot.slot) write_attribute_value(out, Fields::kAttributesFieldNumber, value);
        }
      });
    }
    if (state.equipped_slot) {
      out.present_varint(v1::Inventory::kEquippedSlotFieldNumber, *state.equipped_slot);
    }
  });
}

void write_target_requests(wire::ProtoWriter out, const OwnState& state) {
  using Fields = v1::TargetRequest;
  out.nested(v1::OwnState::kTargetRequestsFieldNumber, [&] {
    for (const OwnState::TargetRequest& request : state.target_requests) {
      out.nested(v1::TargetRequests::kRequestsFieldNumber, [&] {
        out.varint(Fields::kAbilityFieldNumber, request.ability);
        out.varint(Fields::kPredictionKeyFieldNumber, request.prediction_key);
        out.bytes(Fields::kKindFieldNumber, request.kind);
        out.varint(Fields::kNeedsConfirmationFieldNumber, request.needs_confirmation ? 1 : 0);
      });
    }
  });
}

}  // namespace

void write_own_change(wire::ProtoWriter out, const OwnState& before, const OwnState& after) {
  out.nested_if_any(v1::Update::kOwnFieldNumber, [&] {
    for_each_changed(before.attributes, after.attributes, &OwnState::Attribute::attribute,
                     [&](const auto& attribute) { write_own_attribute(out, attribute); });
    write_set_change(out, v1::OwnState::kTagsAddedFieldNumber,
                     v1::OwnState::kTagsRemovedFieldNumber, before.tags, after.tags);
    write_abilities(out, before, after);
    write_effects(out, before, after);
    if (before.slots != after.slots || before.item_attributes != after.item_attributes ||
        before.equipped_slot != after.equipped_slot) {
      write_inventory(out, after);
    }
    if (before.target_requests != after.target_requests) write_target_requests(out, after);
  });
}

}  // namespace gasworks::match
