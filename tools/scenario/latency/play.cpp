#include "tools/scenario/latency/play.h"

#include <algorithm>
#include <sstream>

#include "tools/scenario/latency/match_line.h"
#include "tools/scenario/latency/player.h"
#include "tools/scenario/latency/server_side.h"

namespace gasworks::scenario {
namespace {

constexpr sim::Duration kLongestGameFrame{2'000};

// Time to join and to find both clocks. In whole seconds, so that each tick after it is as long as
// it is with no network.
sim::Tick ticks_to_settle(int tick_rate, const client::NetworkConditions& network) {
  // The Join and the Welcome may be lost several times, and the clocks must then meet some loss.
  const std::chrono::seconds least{network.loss > 0 || network.reordering > 0 ? 20 : 2};
  const sim::Duration span = least + 4 * network.latency + sim::time_of(10, tick_rate);
  return static_cast<sim::Tick>(std::chrono::ceil<std::chrono::seconds>(span).count() * tick_rate);
}

Scenario with_remote_player(Scenario scenario) {
  scenario.actors[kPlayer].spawn.control = sim::Control::kClient;
  return scenario;
}

class RemotePlay : private match::Observer {
 public:
  RemotePlay(const ScenarioFile& file, const Scenario& scenario, const RunOptions& options,
             const PlayNetwork& network, bool waits_to_see)
      : file_(file),
        scenario_(with_remote_player(scenario)),
        tick_rate_(options.tick_rate),
        network_(network),
        rehearsal_(rehearse(file, scenario, tick_rate_)),
        schedule_{.start = ticks_to_settle(tick_rate_, network.conditions),
                  .waits_to_see = waits_to_see},
        server_(file, scenario_, options, schedule_, rehearsal_.scripted_claims),
        match_(match::prepare_level(file.game, scenario.level),
               {.id = "scenario",
                .seed = scenario.seed,
                .tick_rate = tick_rate_,
                .director = &server_,
                .tracing = options.explain != nullptr},
               *this) {}

  PlayResult run() {
    match_.tick();
    now_ = sim::time_of(1, tick_rate_);
    const std::uint64_t corrections = server_.stage().failed() ? 0 : play();
    return {server_.stage().failures(), true, rehearsal_.scripted_claims, schedule_.waits_to_see,
            corrections};
  }

  bool aimed_blind() const { return schedule_.aimed_blind; }

 private:
  // Returns the corrections.
  std::uint64_t play() {
    Stage& stage = server_.stage();
    network_.conditions.seed = scenario_.seed;
    client::Client client(line_to(match_), {.player_id = "player",
                                            .timeout = std::chrono::minutes(1),
                                            .network = network_.conditions,
                                            .clock = [this] { return now_; },
                                            .registry = file_.registry,
                                            .datagrams = network_.datagrams});
    Player player(client, file_.game->pack(), scenario_, rehearsal_, stage.cast(), tick_rate_,
                  schedule_);
    // The count is taken as the client hears of the tick before the first, and of the last.
    std::optional<std::uint64_t> before_start;
    std::optional<sim::Time> hears_of_start;
    std::optional<sim::Time> hears_of_end;
    while (!match_.ended() && (!hears_of_end || now_ < *hears_of_end)) {
      turn_clock(player);
      const sim::Time heard_at = now_ + network_.conditions.latency / 2;
      if (!hears_of_start && match_.current_tick() + 1 == schedule_.start) {
        hears_of_start = heard_at;
        if (client.status() != client::Status::kPlaying || !client.stats().predicting) {
          stage.fail(scenario_.location, "the SDK cannot play: " + client.closure().message);
          return 0;
        }
      }
      if (!hears_of_end && server_.finished()) hears_of_end = heard_at;
      if (!before_start && hears_of_start && now_ >= *hears_of_start) {
        before_start = client.stats().corrections;
      }
    }
    if (match_.ended()) stage.fail(scenario_.location, "the match was ended: " + fault_);
    return client.stats().corrections - before_start.value_or(client.stats().corrections);
  }

  void turn_clock(Player& player) {
    now_ += std::min(kLongestGameFrame, sim::time_of(1, tick_rate_) / 4);
    const sim::Tick next = match_.current_tick() + 1;
    if (now_ >= sim::time_of(next, tick_rate_)) {
      // The steps go on without a player whose pawn has gone.
      player.prepare(next);
      match_.tick();
    }
    player.update();
  }

  void on_fault(std::string_view /*kind*/, std::string_view message) override { fault_ = message; }

  const ScenarioFile& file_;
  Scenario scenario_;
  int tick_rate_;
  PlayNetwork network_;
  Rehearsal rehearsal_;
  Schedule schedule_;
  ServerSide server_;
  std::string fault_;  // The match's latest.
  match::Match match_;
  sim::Time now_{};
};

}  // namespace

PlayResult play_scenario(const ScenarioFile& file, const Scenario& scenario,
                         const RunOptions& options, const PlayNetwork& network) {
  if (scenario.actors[kPlayer].belongs_to_server) return {run_scenario(file, scenario, options)};
  // The scenario's own times come first. Only the run that counts is explained.
  std::ostringstream timeline;
  RunOptions on_time = options;
  if (options.explain != nullptr) on_time.explain = &timeline;
  RemotePlay first(file, scenario, on_time, network, false);
  PlayResult result = first.run();
  if (!result.failures.empty() && first.aimed_blind()) {
    return RemotePlay(file, scenario, options, network, true).run();
  }
  if (options.explain != nullptr) *options.explain << timeline.str();
  return result;
}

}  // namespace gasworks::scenario
