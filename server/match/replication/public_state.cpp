#include "server/match/replication/public_state.h"

#include <functional>

#include "gasworks/v1/game.pb.h"
#include "server/match/replication/sorted_difference.h"
#include "wire/attribute_value.h"

namespace gasworks::match {
namespace {

static_assert(static_cast<int>(EntityKind::kActor) == v1::ENTITY_KIND_ACTOR &&
              static_cast<int>(EntityKind::kProjectile) == v1::ENTITY_KIND_PROJECTILE &&
              static_cast<int>(EntityKind::kArea) == v1::ENTITY_KIND_AREA);

void write_appearance(wire::ProtoWriter out, const Appearance& appearance) {
  using Fields = v1::Appearance;
  out.nested(v1::Entity::kAppearanceFieldNumber, [&] {
    out.varint(Fields::kKindFieldNumber, static_cast<std::uint64_t>(appearance.kind));
    out.varint(Fields::kTeamFieldNumber, appearance.team);
    out.varint(Fields::kPawnFieldNumber, appearance.pawn);
    out.varint(Fields::kOwnerFieldNumber, appearance.owner);
    if (appearance.ability) out.present_varint(Fields::kAbilityFieldNumber, *appearance.ability);
    out.real(Fields::kRadiusFieldNumber, appearance.radius);
  });
}

void write_motion(wire::ProtoWriter out, const wire::Pose& step) {
  out.sint(v1::Entity::kDxFieldNumber, step.x);
  out.sint(v1::Entity::kDyFieldNumber, step.y);
  out.sint(v1::Entity::kDzFieldNumber, step.z);
  out.sint(v1::Entity::kDyawFieldNumber, step.yaw);
  out.sint(v1::Entity::kDpitchFieldNumber, step.pitch);
}

void write_montage(wire::ProtoWriter out, const MontageState& state, sim::Time now) {
  out.nested(v1::Entity::kMontageFieldNumber, [&] {
    if (!state.montage) return;
    const auto played = static_cast<float>(sim::to_seconds(now - state.since)) * state.rate;
    out.present_varint(v1::Montage::kMontageFieldNumber, *state.montage);
    out.real(v1::Montage::kPositionSecondsFieldNumber, state.position + played);
    out.real(v1::Montage::kRateFieldNumber, state.rate);
  });
}

void write_changed_fields(wire::ProtoWriter out, const PublicState& before,
                          const PublicState& after, sim::Time now) {
  using Fields = v1::Entity;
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
      if (after.item) out.present_varint(v1::Equipped::kItemFieldNumber, *after.item);
    });
  }
}

}  // namespace

void write_whole_entity(wire::ProtoWriter out, std::uint32_t id, const wire::Pose& pose,
                        const PublicState& state, sim::Time now) {
  out.nested(v1::Update::kEntitiesFieldNumber, [&] {
    out.varint(v1::Entity::kIdFieldNumber, id);
    write_appearance(out, state.appearance);
    write_motion(out, wire::difference({}, pose));
    write_changed_fields(out, PublicState{}, state, now);
  });
}

void write_entity_change(wire::ProtoWriter out, std::uint32_t id, const wire::Pose& step,
                         const PublicState& before, const PublicState& after, sim::Time now) {
  out.nested(v1::Update::kEntitiesFieldNumber, [&] {
    out.varint(v1::Entity::kIdFieldNumber, id);
    out.varint(v1::Entity::kTeleportedFieldNumber, before.teleports == after.teleports ? 0 : 1);
    write_motion(out, step);
    write_changed_fields(out, before, after, now);
  });
}

void write_entity_step(wire::ProtoWriter out, std::uint32_t id, const wire::Pose& step) {
  out.nested(v1::Update::kEntitiesFieldNumber, [&] {
    out.varint(v1::Entity::kIdFieldNumber, id);
    write_motion(out, step);
  });
}

void write_move(wire::ProtoWriter out, std::uint32_t id, const wire::Pose& step) {
  for (const std::int32_t number :
       {static_cast<std::int32_t>(id), step.x, step.y, step.z, step.yaw, step.pitch}) {
    out.sint_element(number);
  }
}

void write_set_change(wire::ProtoWriter out, int added_field, int removed_field,
                      const IdSet& before, const IdSet& after) {
  if (before == after) return;
  const auto element = [&](std::uint32_t id) { out.element(id); };
  out.nested_if_any(added_field,
                    [&] { for_each_changed(before, after, std::identity{}, element); });
  out.nested_if_any(removed_field,
                    [&] { for_each_removed(before, after, std::identity{}, element); });
}

void write_attribute_value(wire::ProtoWriter out, int field, AttributeValue value) {
  out.nested(field, [&] {
    out.varint(v1::AttributeValue::kAttributeFieldNumber, value.attribute);
    wire::write_value<v1::AttributeValue>(out, value.value);
  });
}

}  // namespace gasworks::match
