#include "wire/target_data.h"

#include <algorithm>

#include "sim/pack/game.h"
#include "wire/entity_id.h"
#include "wire/messages/game.h"
#include "wire/vector.h"

namespace gasworks::wire {
namespace {

// Far outside any level, yet its square is still a float.
constexpr float kFurthestClaim = 1e9F;

sim::Vec3 claimed_point(Checker& check, std::string_view field, const msg::Vector& message) {
  const auto axis = [&](float value) {
    return std::clamp(check.finite(field, value), -kFurthestClaim, kFurthestClaim);
  };
  return {axis(message.x()), axis(message.y()), axis(message.z())};
}

sim::NameId claimed_name(Checker& check, std::string_view field, const std::string& name,
                         const sim::Game& game) {
  const sim::NameId id = game.find_name(name);
  if (!id) check.fail(field, "the pack has no name " + in_quotes(name));
  return id;
}

std::int32_t claimed_slot(std::uint32_t slot) {
  return static_cast<std::int32_t>(std::min<std::size_t>(slot, sim::kMaxInventorySlots));
}

void decode_hits(const msg::HitList& list, Checker& check, sim::TargetData& data) {
  data.kind = sim::TargetDataKind::kHits;
  if (!check.at_most("target_data.hits", list.hits_size(), sim::kMaxTargets)) return;
  for (const msg::Hit& hit : list.hits()) {
    data.hits.push_back({.actor = actor_of(hit.entity()),
                         .point = claimed_point(check, "target_data.hits.point", hit.point())});
  }
}

void decode_actors(const msg::ActorList& list, Checker& check, sim::TargetData& data) {
  data.kind = sim::TargetDataKind::kActors;
  if (!check.at_most("target_data.actors", list.entities_size(), sim::kMaxTargets)) return;
  for (const std::uint32_t entity : list.entities()) data.hits.push_back({actor_of(entity)});
}

void decode_location(const msg::Location& location, const sim::Game& game, Checker& check,
                     sim::TargetData& data) {
  data.kind = sim::TargetDataKind::kLocation;
  data.location = claimed_point(check, "target_data.location", location.point());
  data.location_actor = actor_of(location.entity());
  if (location.socket().empty()) return;
  data.location_socket =
      claimed_name(check, "target_data.location.socket", location.socket(), game);
}

void decode_struct(const msg::StructData& message, const sim::Game& game, Checker& check,
                   sim::TargetData& data) {
  constexpr std::string_view kField = "target_data.struct_data";
  data.kind = sim::TargetDataKind::kStruct;
  if (!check.at_most(kField, message.fields_size(), kMaxStructFields)) return;
  for (const msg::StructField& field : message.fields()) {
    data.fields.push_back(
        {claimed_name(check, kField, field.name(), game), check.finite(kField, field.value())});
  }
}

}  // namespace

void encode_target_data(const sim::TargetData& data, const sim::Pack& pack,
                        msg::TargetData& message) {
  const auto name = [&pack](sim::NameId id) { return id ? pack[id].name : std::string(); };
  switch (data.kind) {
    case sim::TargetDataKind::kNone:
      break;
    case sim::TargetDataKind::kHits:
      message.mutable_hits();
      for (const sim::Hit& hit : data.hits) {
        msg::Hit& entry = *message.mutable_hits()->add_hits();
        entry.set_entity(entity_of(hit.actor));
        encode_vector(hit.point, *entry.mutable_point());
      }
      break;
    case sim::TargetDataKind::kActors:
      message.mutable_actors();
      for (const auto& hit : data.hits)
        message.mutable_actors()->add_entities(entity_of(hit.actor));
      break;
    case sim::TargetDataKind::kLocation:
      encode_vector(data.location, *message.mutable_location()->mutable_point());
      message.mutable_location()->set_entity(entity_of(data.location_actor));
      message.mutable_location()->set_socket(name(data.location_socket));
      break;
    case sim::TargetDataKind::kEnum:
      message.set_enum_value(name(data.value));
      break;
    case sim::TargetDataKind::kItemSwitch:
      message.mutable_item_switch()->set_from_slot(data.from_slot);
      message.mutable_item_switch()->set_to_slot(data.to_slot);
      break;
    case sim::TargetDataKind::kStruct:
      message.mutable_struct_data();
      for (const sim::NamedValue& field : data.fields) {
        msg::StructField& entry = *message.mutable_struct_data()->add_fields();
        entry.set_name(name(field.name));
        entry.set_value(field.value);
      }
      break;
  }
}

sim::TargetData decode_target_data(const msg::TargetData& message, const sim::Game& game,
                                   Checker& check) {
  sim::TargetData data;
  switch (message.kind_case()) {
    case msg::TargetData::KIND_NOT_SET:
      break;
    case msg::TargetData::kHits:
      decode_hits(message.hits(), check, data);
      break;
    case msg::TargetData::kActors:
      decode_actors(message.actors(), check, data);
      break;
    case msg::TargetData::kLocation:
      decode_location(message.location(), game, check, data);
      break;
    case msg::TargetData::kEnumValue:
      data.kind = sim::TargetDataKind::kEnum;
      data.value = claimed_name(check, "target_data.enum_value", message.enum_value(), game);
      break;
    case msg::TargetData::kItemSwitch:
      data.kind = sim::TargetDataKind::kItemSwitch;
      data.from_slot = claimed_slot(message.item_switch().from_slot());
      data.to_slot = claimed_slot(message.item_switch().to_slot());
      break;
    case msg::TargetData::kStructData:
      decode_struct(message.struct_data(), game, check, data);
      break;
  }
  return data;
}

}  // namespace gasworks::wire
