// A match's result, to and from the JSON in gasworks.results.
#include "server/lobby/finished_match.h"

#include <nlohmann/json.hpp>

#include "server/lobby/match_metrics.h"
#include "wire/messages/game.h"

namespace gasworks::lobby {
namespace {

// PostgreSQL would refuse the whole transaction, with the players' profiles in it.
std::string without_nul(std::string text) {
  std::erase(text, '\0');
  return text;
}

nlohmann::json write_finisher(const match::PlayerSummary& player) {
  return {{"player_id", without_nul(player.player_id)},
          {"display_name", without_nul(player.display_name)},
          {"entity", player.entity},
          {"team", player.team},
          {"score", player.score},
          {"connected", player.connected},
          {"round_trip_ms", player.round_trip.count()}};
}

match::PlayerSummary read_finisher(const nlohmann::json& json) {
  return {.player_id = json.value("player_id", ""),
          .display_name = json.value("display_name", ""),
          .entity = json.value("entity", 0U),
          .team = json.value("team", 0),
          .score = json.value("score", 0),
          .connected = json.value("connected", false),
          .round_trip = std::chrono::milliseconds{json.value("round_trip_ms", std::int64_t{})}};
}

msg::EndReason end_reason_named(const std::string& name) {
  for (int number = 0; number <= msg::kLastEndReason; ++number) {
    const auto reason = static_cast<msg::EndReason>(number);
    if (end_reason_name(reason) == name) return reason;
  }
  return msg::END_REASON_UNSPECIFIED;
}

}  // namespace

store::MatchResult to_stored(const FinishedMatch& match) {
  const match::MatchResult& result = match.result;
  nlohmann::json json = {{"level", without_nul(match.level)},
                         {"ended_unix_ms", match.ended_at.time_since_epoch().count()},
                         {"length_ms", result.length.count()},
                         {"reason", end_reason_name(result.reason)},
                         {"winning_team", result.winning_team},
                         {"winning_player_id", without_nul(result.winning_player_id)},
                         {"team_scores", result.team_scores},
                         {"players", nlohmann::json::array()}};
  for (const match::PlayerSummary& player : result.players) {
    json["players"].push_back(write_finisher(player));
  }
  return {match.match_id, json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)};
}

FinishedMatch from_stored(const store::MatchResult& stored) {
  const auto json = nlohmann::json::parse(stored.json);
  FinishedMatch match{
      .match_id = stored.match_id,
      .level = json.value("level", ""),
      .ended_at =
          store::WallTime{std::chrono::milliseconds{json.value("ended_unix_ms", std::int64_t{})}},
      .result = {.reason = end_reason_named(json.value("reason", "")),
                 .winning_team = json.value("winning_team", 0),
                 .winning_player_id = json.value("winning_player_id", ""),
                 .team_scores = json.value("team_scores", std::vector<int>{}),
                 .length = std::chrono::milliseconds{json.value("length_ms", std::int64_t{})}}};
  for (const nlohmann::json& player : json.value("players", nlohmann::json::array())) {
    match.result.players.push_back(read_finisher(player));
  }
  return match;
}

}  // namespace gasworks::lobby
