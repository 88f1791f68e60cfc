#include "loadtest/bot.h"

#include <algorithm>
#include <utility>

#include "client/cpp/network/simulated_network.h"
#include "client/cpp/session/content_cache.h"
#include "loadtest/cheats/liar.h"
#include "loadtest/cheats/speeder.h"
#include "loadtest/fighter.h"

namespace gasworks::loadtest {
namespace {

constexpr Duration kPauseBetweenMatches{200'000};
constexpr Duration kPauseAfterError = std::chrono::seconds(1);
// Thousands of bots may be joining at once.
constexpr Duration kServerPatience = std::chrono::seconds(20);

std::string name_in(const client::State& state, client::EntityId entity) {
  const auto player = std::ranges::find(state.players, entity, &client::Player::entity);
  return player != state.players.end() ? player->display_name : "";
}

std::string outcome_of(const client::State& state, const client::MatchResult& result) {
  const std::string winner = result.winning_team != 0
                                 ? "team " + std::to_string(result.winning_team)
                                 : name_in(state, result.winner);
  return "match " + state.match_id + " ended (" + result.reason +
         "): " + (winner.empty() ? "a draw" : winner + " won");
}

}  // namespace

Bot::Bot(Crowd& crowd, int number, Duration starts_at)
    : crowd_(crowd), number_(number), next_turn_(starts_at) {}

void Bot::run(Duration now) {
  if (network_ != nullptr) network_->pump();
  if (now < next_turn_ || finished()) return;
  if (!client_) join();
  take_turn(now);
}

void Bot::leave() {
  stopping_ = true;
  if (client_) client_->leave();
}

void Bot::join() {
  const Plan& plan = crowd_.plan;
  const auto turn = static_cast<std::size_t>(number_);
  const std::uint64_t seed = (plan.seed * 1'000'003 + turn) * 1'009 + matches_++;

  std::unique_ptr<client::Transport> transport = crowd_.connect(number_);
  // Not the client's own option, which would move messages only on the bot's turns.
  if (!client::is_ideal(plan.network)) {
    client::NetworkConditions conditions = plan.network;
    conditions.seed = seed;
    auto network =
        std::make_unique<client::SimulatedNetwork>(std::move(transport), conditions, crowd_.clock);
    network_ = network.get();
    transport = std::move(network);
  }
  if (plan.cheats.empty()) {
    conduct_ = std::make_unique<Fighter>(plan.behaviours[turn % plan.behaviours.size()], seed);
  } else {
    auto tampering = std::make_unique<Tampering>(std::move(transport));
    const Cheat cheat = plan.cheats[turn % plan.cheats.size()];
    if (cheat == Cheat::kSpeed) {
      conduct_ = std::make_unique<Speeder>(*tampering, seed);
    } else {
      conduct_ = std::make_unique<Liar>(cheat, *tampering, seed);
    }
    transport = std::move(tampering);
  }

  const std::string count = std::to_string(number_ + 1);
  client::Options options{.player_id = plan.player_prefix.empty() ? "" : plan.player_prefix + count,
                          .match_id = plan.match_id,
                          .display_name = "bot-" + count,
                          .predict = plan.predict,
                          .timeout = kServerPatience + plan.network.stall + plan.network.latency,
                          .clock = crowd_.clock,
                          .cache = crowd_.cache,
                          .registry = plan.registry};
  if (plan.token_for) options.token = plan.token_for(options.player_id);
  client_.emplace(std::move(transport), std::move(options));
}

void Bot::take_turn(Duration now) {
  const Senses senses(*client_, rules_);
  if (playing()) {
    crowd_.tally.turn_delay.add(now - next_turn_);
    conduct_->act(*client_, senses, next_turn_);
  }
  const std::span<const client::Event> events = client_->update();

  if (!has_played_ && playing()) {
    has_played_ = true;
    ++crowd_.tally.joins;
    for (const auto& entry : crowd_.cache->entries()) {
      if (entry->names.hash == client_->content().hash) rules_ = entry->rules;
    }
  }
  conduct_->count(events, senses, now, crowd_.tally);
  count_events(events);
  count_stats();

  next_turn_ = crowd_.clock() + client_->time_to_next_tick();
  if (client_->status() == client::Status::kClosed) on_closed(now);
}

void Bot::on_closed(Duration now) {
  const client::Closure& closure = client_->closure();
  const client::State& state = client_->state();
  const bool match_over = state.result.has_value();
  if (match_over && crowd_.narrate && !state.players.empty() &&
      state.players.front().entity == state.self.id) {
    crowd_.narrate(outcome_of(state, *state.result));
  }

  // A match may end, or its server begin to drain, just as a bot comes to it.
  const bool expected = match_over || closure.reason == "left" || closure.reason == "match_ended" ||
                        closure.reason == "shutting_down";
  if (!expected) crowd_.tally.count_error(closure.reason + ": " + closure.message);
  const bool never_reached = closure.reason == "unreachable" && crowd_.tally.joins == 0;
  if (expected ? !crowd_.plan.match_id.empty() : !closure.retryable || never_reached)
    stopping_ = true;
  next_turn_ = now + (match_over ? kPauseBetweenMatches : kPauseAfterError);

  conduct_.reset();
  network_ = nullptr;
  client_.reset();
  rules_ = {};
  has_played_ = false;
  counted_ = {};
}

void Bot::count_stats() {
  Tally& tally = crowd_.tally;
  const client::Stats& stats = client_->stats();
  tally.ticks += stats.ticks_predicted - counted_.ticks_predicted;
  tally.corrections += stats.corrections - counted_.corrections;
  tally.bytes_sent += stats.bytes_sent - counted_.bytes_sent;
  tally.bytes_received += stats.bytes_received - counted_.bytes_received;
  if (stats.reconnects != counted_.reconnects) tally.count_error("the stream broke during a match");
  counted_ = stats;
}

void Bot::count_events(std::span<const client::Event> events) {
  Tally& tally = crowd_.tally;
  const client::State& state = client_->state();
  for (const client::Event& event : events) {
    if (event.kind == client::EventKind::kActivationJudged) {
      ++tally.activations_by_result[std::string(event.result)];
      if (event.result == "ok")
        ++tally.activations_by_ability[client_->content().abilities[event.id]];
    } else if (event.kind == client::EventKind::kKill && event.other == state.self.id) {
      ++tally.kills;
      const std::string victim = name_in(state, event.entity);
      if (crowd_.narrate && !victim.empty()) {
        crowd_.narrate(name_in(state, event.other) + " killed " + victim);
      }
    }
  }
}

}  // namespace gasworks::loadtest
