#include "commands.h"

#include <deque>

#include "frame.h"

namespace gasworks::godot {
namespace {

// The keys are the names in gasworks_options.
void open(Client& client, const Dictionary& given) {
  std::deque<std::string> texts;
  const auto text = [&](const char* key) {
    return texts.emplace_back(given.get(key).to_utf8()).c_str();
  };
  const auto number = [&](const char* key) {
    return static_cast<float>(given.get(key).to_float());
  };
  const auto flag = [&](const char* key) { return given.get(key).to_bool() ? 1 : 0; };

  gasworks_options options{};
  options.size = sizeof options;
  options.team = static_cast<std::uint32_t>(given.get("team").to_int());
  options.address = text("address");
  options.root_certificates = text("root_certificates");
  options.token = text("token");
  options.player_id = text("player_id");
  options.match_id = text("match_id");
  options.pawn = text("pawn");
  options.display_name = text("display_name");
  options.spectate = text("spectate");
  options.without_prediction = flag("without_prediction");
  options.without_datagrams = flag("without_datagrams");
  options.asks_for_tokens = flag("asks_for_tokens");
  options.wants_level = flag("wants_level");
  options.timeout = number("timeout");
  options.simulated_latency = number("simulated_latency");
  options.simulated_jitter = number("simulated_jitter");
  options.simulated_loss = number("simulated_loss");
  gasworks_destroy(client);
  client = gasworks_connect(&options);
}

std::int64_t update(Client client) { return gasworks_update(client); }

void set_move(Client client, Vector3 direction) {
  const Vector3 move = frame::direction_to_server(direction);
  gasworks_set_move(client, move.x, move.y);
}

void set_aim(Client client, double yaw, double pitch) {
  gasworks_set_aim(client, static_cast<float>(frame::yaw_to_server(yaw)),
                   static_cast<float>(frame::pitch_to_server(pitch)));
}

void aim_at(Client client, Vector3 point) {
  const auto [x, y, z] = frame::point_to_server(point);
  gasworks_aim_at(client, x, y, z);
}

std::int32_t choose_location(Client client, const char* ability, Vector3 point) {
  const auto [x, y, z] = frame::point_to_server(point);
  return gasworks_choose_location(client, ability, x, y, z);
}

std::int32_t choose_actors(Client client, const char* ability, const Array& ids) {
  std::vector<gasworks_entity_id> actors(ids.call("size").to_int());
  for (std::int64_t i = 0; i < std::ssize(actors); ++i) {
    actors[i] = static_cast<gasworks_entity_id>(ids.at(i).to_int());
  }
  return gasworks_choose_actors(client, ability, actors.data(),
                                static_cast<std::uint32_t>(actors.size()));
}

std::int32_t choose_struct(Client client, const char* ability, const Dictionary& fields) {
  const Variant keys = fields.call("keys");
  const std::int64_t count = keys.call("size").to_int();
  std::deque<std::string> texts;
  std::vector<const char*> names;
  std::vector<double> values;
  for (std::int64_t i = 0; i < count; ++i) {
    names.push_back(texts.emplace_back(keys.at(i).to_utf8()).c_str());
    values.push_back(fields.call("get", keys.at(i)).to_float());
  }
  return gasworks_choose_struct(client, ability, names.data(), values.data(),
                                static_cast<std::uint32_t>(count));
}

}  // namespace

std::vector<Method> commands() {
  return {
      method("open", open),
      method("update", update),
      method("leave", gasworks_leave),
      method("set_token", gasworks_set_token),
      method("set_move", set_move),
      method("set_aim", set_aim),
      method("aim_at", aim_at),
      method("press", gasworks_press),
      method("release", gasworks_release),
      method("activate", gasworks_activate),
      method("cancel_ability", gasworks_cancel_ability),
      method("confirm_targeting", gasworks_confirm_targeting),
      method("cancel_targeting", gasworks_cancel_targeting),
      method("choose_actors", choose_actors),
      method("choose_location", choose_location),
      method("choose_enum", gasworks_choose_enum),
      method("choose_slot", gasworks_choose_slot),
      method("choose_struct", choose_struct),
  };
}

}  // namespace gasworks::godot
