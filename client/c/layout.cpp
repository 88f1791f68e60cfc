// From the SDK's state to the ABI's structs.
#include "client/c/handle.h"

namespace gasworks::client {
namespace {

// Kinds are passed through as numbers, so the SDK may only add to the end of its lists.
static_assert(GASWORKS_EVENT_ENTITY_ADDED == static_cast<int>(EventKind::kEntityAdded) &&
              GASWORKS_EVENT_CUE_EXECUTED == static_cast<int>(EventKind::kCueExecuted) &&
              GASWORKS_EVENT_ABILITY_UNDONE == static_cast<int>(EventKind::kAbilityUndone) &&
              GASWORKS_EVENT_SERVER_DRAINING == static_cast<int>(EventKind::kServerDraining) &&
              GASWORKS_ENTITY_AREA == static_cast<int>(EntityKind::kArea) &&
              GASWORKS_NO_ID == kNoId);

double seconds_of(Duration duration) { return std::chrono::duration<double>(duration).count(); }
float short_seconds_of(Duration duration) { return static_cast<float>(seconds_of(duration)); }

gasworks_vector laid_out(Vector vector) { return {vector.x, vector.y, vector.z}; }

gasworks_event laid_out(const Event& event) {
  return {.key = event.key,
          .result = event.result.data(),
          .kind = static_cast<int32_t>(event.kind),
          .entity = event.entity,
          .other = event.other,
          .id = event.id,
          .value = static_cast<float>(event.value),
          .location = laid_out(event.location),
          .exact_value = event.value};
}

gasworks_entity laid_out(const Entity& entity, const Content& content) {
  const PawnShape shape = entity.pawn < content.pawn_shapes.size()
                              ? content.pawn_shapes[entity.pawn]
                              : PawnShape{entity.radius};
  return {.id = entity.id,
          .kind = static_cast<int32_t>(entity.kind),
          .team = entity.team,
          .position = laid_out(entity.position),
          .aim = {entity.aim.yaw, entity.aim.pitch},
          .radius = shape.radius,
          .half_height = shape.half_height,
          .pawn = entity.pawn,
          .item = entity.item,
          .montage = entity.montage.montage,
          .montage_position = entity.montage.position,
          .montage_rate = entity.montage.rate,
          .owner = entity.owner,
          .ability = entity.ability};
}

gasworks_ability laid_out(const AbilitySpec& spec) {
  return {.ability = spec.ability,
          .level = spec.level,
          .input = spec.inputs.empty() ? kNoId : spec.inputs.front(),
          .active = spec.active,
          .charges = spec.charges,
          .cooldown_left = short_seconds_of(spec.cooldown_left),
          .cooldown_duration = short_seconds_of(spec.cooldown_duration)};
}

gasworks_effect laid_out(const ActiveEffect& active) {
  return {.effect = active.effect,
          .stacks = active.stacks,
          .time_left = active.time_left ? short_seconds_of(*active.time_left) : -1,
          .inhibited = active.inhibited,
          .source = active.source};
}

gasworks_item laid_out(const InventorySlot& slot) { return {slot.item, slot.slot, slot.equipped}; }

gasworks_target_preview laid_out(const TargetPreview& preview) {
  return {.actors = preview.actors.data(),
          .actor_count = static_cast<uint32_t>(preview.actors.size()),
          .ability = preview.ability,
          .has_location = preview.location.has_value(),
          .location = laid_out(preview.location.value_or(Vector{}))};
}

gasworks_player laid_out(const Player& player) {
  return {player.display_name.c_str(), player.entity, player.team, player.score, player.connected};
}

gasworks_match match_of(const Client& client) {
  const State& state = client.state();
  return {.time = seconds_of(state.time),
          .time_left = state.time_left ? seconds_of(*state.time_left) : -1,
          .corrections = client.stats().corrections,
          .player_id = state.player_id.c_str(),
          .match_id = state.match_id.c_str(),
          .level = client.content().level.c_str(),
          .end_reason = state.result ? state.result->reason.c_str() : nullptr,
          .winning_team = state.result ? state.result->winning_team : 0,
          .winner = state.result ? state.result->winner : 0,
          .predicting = client.stats().predicting,
          .round_trip = short_seconds_of(client.stats().round_trip)};
}

template <class To, class From>
void lay_out(AbiList<To>& to, const From& from) {
  to.elements.clear();
  for (const auto& element : from) to.elements.push_back(laid_out(element));
  to.point_at_elements();
}

void lay_out_entities(AbiList<gasworks_entity>& to, const State& state, const Content& content) {
  to.elements.clear();
  if (state.self.id != 0) to.elements.push_back(laid_out(state.self, content));
  for (const Entity& entity : state.entities) to.elements.push_back(laid_out(entity, content));
  to.point_at_elements();
}

}  // namespace

void show_update(gasworks_client& handle, const Client& client, std::span<const Event> events) {
  const State& state = client.state();
  lay_out(handle.events, events);
  lay_out(handle.abilities, state.abilities);
  lay_out(handle.effects, state.effects);
  lay_out(handle.inventory, state.inventory);
  lay_out(handle.targeting, state.targeting);
  lay_out(handle.players, state.players);
  lay_out_entities(handle.entities, state, client.content());
  handle.match = match_of(client);
}

}  // namespace gasworks::client
