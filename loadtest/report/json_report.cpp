#include <nlohmann/json.hpp>

#include "loadtest/report/report.h"

namespace gasworks::loadtest {

std::string json_report(const Report& report) {
  const Tally& tally = report.tally;
  nlohmann::ordered_json json;
  const auto add_counts = [&](const char* key, const Counts& counts) {
    json[key] = nlohmann::ordered_json::object();
    for (const auto& [name, count] : counts) json[key][name] = count;
  };

  json["players"] = report.players;
  json["fewest_playing"] = report.fewest_playing;
  json["seconds"] = report.seconds;
  json["errors"] = tally.errors;
  json["ticks"] = tally.ticks;
  json["corrections"] = tally.corrections;
  json["claims"] = tally.claims;
  json["accepted"] = tally.accepted;
  json["claims_at_dead"] = tally.claims_at_dead;
  json["joins"] = tally.joins;
  json["hits"] = tally.hits;
  json["kills"] = tally.kills;
  json["requests_sent"] = tally.requests_sent;
  json["commands_sent"] = tally.commands_sent;
  json["updates_received"] = tally.updates_received;
  json["datagram_share"] = tally.datagram_share();
  json["update_gap_p99_ms"] = tally.update_gaps.quantile(0.99).count();
  json["update_gap_max_ms"] = tally.update_gaps.quantile(1).count();
  json["bytes_sent"] = tally.bytes_sent;
  json["bytes_received"] = tally.bytes_received;
  json["verdicts"] = tally.verdict_latency.all.count();
  json["verdict_p50_ms"] = tally.verdict_latency.all.quantile(0.5).count();
  json["verdict_p99_ms"] = tally.verdict_latency.all.quantile(0.99).count();
  json["lateness_p99_ms"] = tally.lateness.all.quantile(0.99).count();
  json["cpu_seconds"] = report.cpu_seconds;
  json["bots_were_the_bottleneck"] = bots_were_the_bottleneck(report);
  add_counts("errors_by_cause", tally.errors_by_cause);
  add_counts("refused_claims_by_reason", tally.refused_claims);
  add_counts("activations_by_result", tally.activations_by_result);
  add_counts("activations_by_ability", tally.activations_by_ability);
  return json.dump(2, ' ', false, nlohmann::ordered_json::error_handler_t::replace) + '\n';
}

}  // namespace gasworks::loadtest
