#include "records.h"

#include <limits>
#include <span>
#include <string_view>

#include "frame.h"

namespace gasworks::godot {
namespace {

// Empty for GASWORKS_NO_ID.
Text name_of(Client client, std::int32_t list, gasworks_id id) {
  return Text::name(gasworks_get_name(client, list, id));
}

double infinite_if_negative(double seconds) {
  return seconds < 0 ? std::numeric_limits<double>::infinity() : seconds;
}

std::int32_t list_of(const gasworks_event& event) {
  switch (event.kind) {
    case GASWORKS_EVENT_ATTRIBUTE_CHANGED:
      return GASWORKS_NAMES_ATTRIBUTES;
    case GASWORKS_EVENT_MONTAGE_STARTED:
    case GASWORKS_EVENT_MONTAGE_JUMPED:
    case GASWORKS_EVENT_MONTAGE_STOPPED:
    case GASWORKS_EVENT_MONTAGE_UNDONE:
      return GASWORKS_NAMES_MONTAGES;
    case GASWORKS_EVENT_ABILITY_ACTIVATED:
    case GASWORKS_EVENT_ABILITY_UNDONE:
    case GASWORKS_EVENT_ACTIVATION_JUDGED:
    case GASWORKS_EVENT_TARGET_DATA_SENT:
    case GASWORKS_EVENT_TARGET_DATA_JUDGED:
      return GASWORKS_NAMES_ABILITIES;
    default:
      return GASWORKS_NAMES_TAGS;
  }
}

void describe(const Variant& to, const gasworks_ability_description& description, Client client) {
  to.set("max_charges", description.max_charges);
  to.set("cooldown", description.cooldown);
  to.set("targeting", Text::name(description.targeting));
  to.set("targeting_range", frame::length_from_server(description.range));
  to.set("result", Text::name(description.result));
  const Variant costs = to.get("costs");
  for (const gasworks_cost* cost : std::span(description.costs, description.cost_count)) {
    costs.put(name_of(client, GASWORKS_NAMES_ATTRIBUTES, cost->attribute), cost->amount);
  }
}

}  // namespace

void fill(const Variant& to, const gasworks_ability& ability, Client client) {
  const char* name = gasworks_get_name(client, GASWORKS_NAMES_ABILITIES, ability.ability);
  to.set("name", Text::name(name));
  to.set("level", ability.level);
  to.set("input", name_of(client, GASWORKS_NAMES_TAGS, ability.input));
  to.set("active", ability.active != 0);
  to.set("charges", ability.charges);
  to.set("cooldown_left", ability.cooldown_left);
  to.set("cooldown_duration", ability.cooldown_duration);
  if (const auto* description = gasworks_describe_ability(client, name)) {
    describe(to, *description, client);
  }
}

void fill(const Variant& to, const gasworks_closure& closure, Client) {
  to.set("reason", Text::name(closure.reason));
  to.set("message", closure.message);
  to.set("retryable", closure.retryable != 0);
}

void fill(const Variant& to, const gasworks_effect& effect, Client client) {
  to.set("name", name_of(client, GASWORKS_NAMES_EFFECTS, effect.effect));
  to.set("stacks", effect.stacks);
  to.set("time_left", infinite_if_negative(effect.time_left));
  to.set("inhibited", effect.inhibited != 0);
  to.set("source_id", effect.source);
}

void fill(const Variant& to, const gasworks_entity& entity, Client client) {
  const gasworks_match* match = gasworks_get_match(client);
  to.set("id", entity.id);
  to.set("is_own", match != nullptr && match->self == entity.id);
  to.set("kind", entity.kind);
  to.set("team", entity.team);
  to.set("owner_id", entity.owner);
  to.set("pawn", name_of(client, GASWORKS_NAMES_PAWNS, entity.pawn));
  to.set("ability", name_of(client, GASWORKS_NAMES_ABILITIES, entity.ability));
  to.set("item", name_of(client, GASWORKS_NAMES_ITEMS, entity.item));
  to.set("position", frame::point_of(entity.position));
  to.set("yaw", frame::yaw_from_server(entity.aim.yaw));
  to.set("pitch", frame::pitch_from_server(entity.aim.pitch));
  to.set("radius", frame::length_from_server(entity.radius));
  to.set("height", frame::length_from_server(2 * entity.half_height));
  to.set("eye_height", frame::length_from_server(entity.eye_height));
  to.set("box_size", frame::size_of(entity.box));
  to.set("crouched", entity.crouched != 0);
  to.set("is_marker", entity.marker != 0);
  to.set("montage", name_of(client, GASWORKS_NAMES_MONTAGES, entity.montage));
  to.set("montage_position", entity.montage_position);
  to.set("montage_rate", entity.montage_rate);
}

void fill(const Variant& to, const gasworks_event& event, Client client) {
  to.set("kind", event.kind);
  to.set("name", name_of(client, list_of(event), event.id));
  to.set("entity_id", event.entity);
  to.set("other_id", event.other);
  to.set("value", event.exact_value);
  to.set("location", frame::point_of(event.location));
  to.set("key", event.key);
  to.set("result", Text::name(event.result));
}

void fill(const Variant& to, const gasworks_item& item, Client client) {
  to.set("name", name_of(client, GASWORKS_NAMES_ITEMS, item.item));
  to.set("slot", item.slot);
  to.set("count", item.count);
  to.set("equipped", item.equipped != 0);
  const Variant attributes = to.get("attributes");
  for (gasworks_id id = 0;; ++id) {
    const char* name = gasworks_get_name(client, GASWORKS_NAMES_ATTRIBUTES, id);
    if (name == nullptr) break;
    double value = 0;
    if (std::string_view(name).starts_with("item.") &&
        gasworks_get_exact_item_attribute(client, item.slot, name, &value) != 0) {
      attributes.put(Text::name(name), value);
    }
  }
}

void fill(const Variant& to, const gasworks_level& level, Client) {
  to.set("has_floor", level.has_floor != 0);
  const Variant centers = to.get("box_centers");
  const Variant sizes = to.get("box_sizes");
  for (std::size_t box = 0; box < level.box_count; ++box) {
    centers.call("append", frame::point_of(level.boxes[2 * box]));
    sizes.call("append", frame::size_of(level.boxes[2 * box + 1]));
  }
  const Variant faces = to.get("faces");
  const std::size_t corners = std::size_t{3} * level.triangle_count;
  faces.call("resize", corners);
  for (std::size_t corner = 0; corner < corners; ++corner) {
    faces.put(corner, frame::point_of(level.vertices[level.indices[corner]]));
  }
}

void fill(const Variant& to, const gasworks_match& match, Client) {
  to.set("match_id", match.match_id);
  to.set("player_id", match.player_id);
  to.set("level", Text::name(match.level));
  to.set("time", match.time);
  to.set("time_left", infinite_if_negative(match.time_left));
  to.set("has_ended", match.end_reason != nullptr);
  to.set("end_reason", Text::name(match.end_reason));
  to.set("winning_team", match.winning_team);
  to.set("winner_id", match.winner);
}

void fill(const Variant& to, const gasworks_player& player, Client) {
  to.set("display_name", player.display_name);
  to.set("entity_id", player.entity);
  to.set("team", player.team);
  to.set("score", player.score);
  to.set("connected", player.connected != 0);
}

void fill(const Variant& to, const gasworks_target_preview& preview, Client client) {
  to.set("ability", name_of(client, GASWORKS_NAMES_ABILITIES, preview.ability));
  to.set("has_location", preview.has_location != 0);
  to.set("location", frame::point_of(preview.location));
  const Variant actors = to.get("actor_ids");
  for (const gasworks_entity_id id : std::span(preview.actors, preview.actor_count)) {
    actors.call("append", id);
  }
}

void fill_stats(const Variant& to, const gasworks_match& match) {
  to.set("predicting", match.predicting != 0);
  to.set("transport", Text::name(match.transport));
  to.set("round_trip", match.round_trip);
  to.set("jitter", match.jitter);
  to.set("loss", match.loss);
  to.set("corrections", match.corrections);
}

}  // namespace gasworks::godot
