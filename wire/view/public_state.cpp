#include "wire/view/public_state.h"

#include <functional>

#include "sim/core/assert.h"
#include "wire/attribute_value.h"
#include "wire/messages/game.h"
#include "wire/view/sorted_difference.h"

namespace gasworks::wire {
namespace {

void write_motion(ProtoWriter out, const Pose& step) {
  out.sint(msg::Entity::kDxFieldNumber, step.x);
  out.sint(msg::Entity::kDyFieldNumber, step.y);
  out.sint(msg::Entity::kDzFieldNumber, step.z);
  out.sint(msg::Entity::kDyawFieldNumber, step.yaw);
  out.sint(msg::Entity::kDpitchFieldNumber, step.pitch);
}

void write_montage(ProtoWriter out, const MontageState& state, sim::Time now) {
  out.nested(msg::Entity::kMontageFieldNumber, [&] {
    if (!state.montage) return;
    out.present_varint(msg::Montage::kMontageFieldNumber, *state.montage);
    out.real(msg::Montage::kPositionSecondsFieldNumber, state.position_at(now));
    out.real(msg::Montage::kRateFieldNumber, state.rate);
  });
}

void write_changed_fields(ProtoWriter out, const PublicState& before, const PublicState& after,
                          sim::Time now) {
  using Fields = msg::Entity;
  for_each_changed(before.attributes, after.attributes, &AttributeValue::attribute,
                   [&](AttributeValue value) {
                     write_attribute_value(out, Fields::kAttributesFieldNumber, value);
                   });
  write_set_change(out, Fields::kTagsAddedFieldNumber, Fields::kTagsRemovedFieldNumber, before.tags,
                   after.tags);
  write_set_change(out, Fields::kCuesAddedFieldNumber, Fields::kCuesRemovedFieldNumber, before.cues,
                   after.cues);
  if (before.montage != after.montage) write_montage(out, after.montage, now);
  if (before.item != after.item) {
    out.nested(Fields::kEquippedFieldNumber, [&] {
      if (after.item) out.present_varint(msg::Equipped::kItemFieldNumber, *after.item);
    });
  }
  write_fields(out, before.fields, after.fields);
}

}  // namespace

void write_whole_entity(ProtoWriter out, std::uint32_t id, const Pose& pose,
                        const PublicState& state, sim::Time now) {
  out.nested(msg::Update::kEntitiesFieldNumber, [&] {
    out.varint(msg::Entity::kIdFieldNumber, id);
    out.nested(msg::Entity::kAppearanceFieldNumber, [&] { write_fields(out, state.appearance); });
    write_motion(out, difference({}, pose));
    write_changed_fields(out, PublicState{}, state, now);
  });
}

void write_entity_change(ProtoWriter out, std::uint32_t id, const Pose& step,
                         const PublicState& before, const PublicState& after, sim::Time now) {
  GASWORKS_ASSERT(before.appearance == after.appearance);
  out.nested(msg::Update::kEntitiesFieldNumber, [&] {
    out.varint(msg::Entity::kIdFieldNumber, id);
    out.varint(msg::Entity::kTeleportedFieldNumber, before.teleports == after.teleports ? 0 : 1);
    write_motion(out, step);
    write_changed_fields(out, before, after, now);
  });
}

void write_entity_step(ProtoWriter out, std::uint32_t id, const Pose& step) {
  out.nested(msg::Update::kEntitiesFieldNumber, [&] {
    out.varint(msg::Entity::kIdFieldNumber, id);
    write_motion(out, step);
  });
}

void write_move(ProtoWriter out, std::uint32_t id, const Pose& step) {
  for (const std::int32_t number :
       {static_cast<std::int32_t>(id), step.x, step.y, step.z, step.yaw, step.pitch}) {
    out.sint_element(number);
  }
}

void write_set_change(ProtoWriter out, int added_field, int removed_field, const IdSet& before,
                      const IdSet& after) {
  if (before == after) return;
  const auto element = [&](std::uint32_t id) { out.element(id); };
  out.nested_if_any(added_field,
                    [&] { for_each_changed(before, after, std::identity{}, element); });
  out.nested_if_any(removed_field,
                    [&] { for_each_removed(before, after, std::identity{}, element); });
}

void write_attribute_value(ProtoWriter out, int field, AttributeValue value) {
  out.nested(field, [&] {
    out.varint(msg::AttributeValue::kAttributeFieldNumber, value.attribute);
    write_value<msg::AttributeValue>(out, value.value);
  });
}

}  // namespace gasworks::wire
