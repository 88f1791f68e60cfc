// gasworks admin players, inspect, kick, apply-effect and send-event.
#include <algorithm>
#include <cmath>
#include <optional>

#include "content/yaml/read.h"
#include "server/cli/admin/admin_command.h"
#include "server/cli/admin/text.h"
#include "sim/pack/precision.h"

namespace gasworks::cli {
namespace {

void print_players(const v1::ListPlayersResponse& list) {
  std::vector<TableRow> rows{{"PLAYER", "NAME", "TEAM", "SCORE", "ROUND TRIP"}};
  for (const v1::PlayerInfo& player : list.players()) {
    rows.push_back(
        {player.player_id(), player.display_name(), std::to_string(player.team()),
         std::to_string(player.score()),
         player.connected() ? std::to_string(player.round_trip_ms()) + " ms" : "disconnected"});
  }
  print_table(rows);
}

void add_players(Command admin, const SharedConnection& connection) {
  const auto request = std::make_shared<v1::ListPlayersRequest>();
  const auto list = [connection, request](const admin::Client& client) {
    const auto all = all_pages<v1::ListPlayersResponse>(client, *request);
    connection->print(all, [&] { print_players(all); });
  };
  Command command = admin_subcommand(admin, connection, "players", "List a match's players", list);
  command.add("MATCH", request->mutable_match_id(), "The match's id").required();
  command.example("gasworks admin players final");
}

TableRow row_of(const v1::InspectPlayerResponse::Attribute& attribute) {
  TableRow row{attribute.name(), sim::value_text(attribute.exact_current())};
  if (!attribute.modifiers().empty())
    row.push_back("base " + sim::value_text(attribute.exact_base()));
  for (const auto& modifier : attribute.modifiers()) {
    row.push_back(modifier.op() + " " + sim::value_text(modifier.exact_magnitude()) + " by " +
                  modifier.effect());
  }
  return row;
}

std::string seconds_text(double seconds) { return sim::value_text(static_cast<float>(seconds)); }

TableRow row_of(const v1::InspectPlayerResponse::Effect& effect) {
  return {effect.name(), "x" + std::to_string(effect.stacks()),
          effect.has_seconds_left() ? seconds_text(effect.seconds_left()) + " s left" : "infinite",
          effect.inhibited() ? "inhibited" : ""};
}

TableRow row_of(const v1::InspectPlayerResponse::Ability& ability) {
  const double cooldown = ability.cooldown_seconds_left();
  std::string state = cooldown > 0 ? "ready in " + seconds_text(cooldown) + " s" : "ready";
  TableRow row{ability.name(), "level " + std::to_string(ability.level()),
               ability.active() ? "active" : state};
  row.insert(row.end(), ability.inputs().begin(), ability.inputs().end());
  return row;
}

template <typename Entries>
std::vector<TableRow> rows_of(const Entries& entries) {
  std::vector<TableRow> rows;
  rows.reserve(entries.size());
  for (const auto& entry : entries) rows.push_back(row_of(entry));
  return rows;
}

void print_live_player(const v1::InspectPlayerResponse& live) {
  const v1::Vector& at = live.position();
  std::cout << printable(live.player().player_id()) << " plays " << live.pawn() << " in "
            << live.match_id() << ", at (" << at.x() << ", " << at.y() << ", " << at.z() << ")\n";
  print_table(rows_of(live.attributes()), "attributes");
  std::vector<TableRow> tags;
  for (const auto& tag : live.tags()) tags.push_back({tag.first, "x" + std::to_string(tag.second)});
  std::ranges::sort(tags);
  print_table(tags, "tags");
  print_table(rows_of(live.effects()), "effects");
  print_table(rows_of(live.abilities()), "abilities");
  print_table(item_rows(live.inventory()), "items");
}

void add_inspect_player(Command admin, const SharedConnection& connection) {
  const auto request = std::make_shared<v1::InspectPlayerRequest>();
  const auto inspect = [connection, request](const admin::Client& client) {
    const auto live = client.call<v1::InspectPlayerResponse>(*request);
    connection->print(live, [&] { print_live_player(live); });
  };
  Command command = admin_subcommand(admin, connection, "inspect",
                                     "Print a live player's whole ability system", inspect);
  command.add("PLAYER", request->mutable_player_id(), "The player's id").required();
  command.example("gasworks admin inspect alice");
}

void add_kick(Command admin, const SharedConnection& connection) {
  const auto request = std::make_shared<v1::KickPlayerRequest>();
  const auto kick = [connection, request](const admin::Client& client) {
    connection->print(client.call<v1::KickPlayerResponse>(*request),
                      [&] { std::cout << "kicked " << request->player_id() << '\n'; });
  };
  Command command =
      admin_subcommand(admin, connection, "kick", "Remove a player from its match for good", kick);
  command.add("PLAYER", request->mutable_player_id(), "The player's id").required();
  command.add("--message", request->mutable_message(), "What the player is told");
  command.example("gasworks admin kick alice --message 'Reported by three players'");
}

void add_caller_value(v1::ApplyEffectRequest& request, const std::string& assignment) {
  const std::size_t equals = assignment.rfind('=');
  const std::optional<double> value = content::parse_number(assignment.substr(equals + 1));
  if (equals == std::string::npos || !value) {
    throw BadInput("--caller takes TAG=NUMBER, not \"" + assignment + "\"");
  }
  (*request.mutable_exact_caller_values())[assignment.substr(0, equals)] = *value;
}

void add_apply_effect(Command admin, const SharedConnection& connection) {
  struct Options {
    v1::ApplyEffectRequest request;
    double level = 1;
    std::vector<std::string> caller_values;
  };
  const auto options = std::make_shared<Options>();
  const auto apply = [connection, options](const admin::Client& client) {
    v1::ApplyEffectRequest& request = options->request;
    if (std::isfinite(options->level) && std::abs(options->level) > 16'777'216) {
      throw BadInput("--level is past 16777216; pass a larger amount with --caller");
    }
    request.set_level(static_cast<float>(options->level));
    for (const std::string& value : options->caller_values) add_caller_value(request, value);
    connection->print(client.call<v1::ApplyEffectResponse>(request), [&] {
      std::cout << "applied " << request.effect() << " to " << request.player_id() << '\n';
    });
  };
  Command command = admin_subcommand(admin, connection, "apply-effect",
                                     "Apply an effect to a live player", apply);
  command.add("PLAYER", options->request.mutable_player_id(), "The player's id").required();
  command.add("EFFECT", options->request.mutable_effect(), "The effect's name").required();
  command.add("--level", &options->level, "The effect's level");
  command.add("--caller", &options->caller_values, "A value for caller(TAG) in its formulas")
      .value_name("TAG=NUMBER");
  command.example("gasworks admin apply-effect alice Heal --caller Data.Amount=25");
}

void add_send_event(Command admin, const SharedConnection& connection) {
  struct Options {
    v1::SendEventRequest request;
    std::string magnitude = "0";
  };
  const auto options = std::make_shared<Options>();
  const auto send = [connection, options](const admin::Client& client) {
    v1::SendEventRequest& request = options->request;
    const std::optional<double> magnitude = content::parse_number(options->magnitude);
    if (!magnitude)
      throw BadInput("--magnitude takes a finite number, not \"" + options->magnitude + "\"");
    request.set_exact_magnitude(*magnitude);
    connection->print(client.call<v1::SendEventResponse>(request), [&] {
      std::cout << "sent " << request.tag() << " to " << request.player_id() << '\n';
    });
  };
  Command command = admin_subcommand(admin, connection, "send-event",
                                     "Send a gameplay event to a live player", send);
  command.add("PLAYER", options->request.mutable_player_id(), "The player's id").required();
  command.add("TAG", options->request.mutable_tag(), "The event's tag").required();
  command.add("--magnitude", &options->magnitude, "The event's magnitude").value_name("NUMBER");
  command.example("gasworks admin send-event alice Event.Reward --magnitude 100");
}

}  // namespace

void add_player_commands(Command admin, const SharedConnection& connection) {
  add_players(admin, connection);
  add_inspect_player(admin, connection);
  add_kick(admin, connection);
  add_apply_effect(admin, connection);
  add_send_event(admin, connection);
}

}  // namespace gasworks::cli
