#include "loadtest/bots/bot.h"

#include <utility>

#include "client/cpp/datagrams/upgrade.h"
#include "client/cpp/network/simulated_network.h"
#include "loadtest/bots/dice.h"

namespace gasworks::loadtest {
namespace {

constexpr Duration kPauseBetweenMatches{200'000};
constexpr Duration kPauseAfterError = std::chrono::seconds(1);
// Thousands of bots may be joining at once.
constexpr Duration kServerPatience = std::chrono::seconds(20);

}  // namespace

Bot::Bot(Crowd& crowd, int number, Duration starts_at)
    : crowd_(crowd), number_(number), joins_at_(starts_at) {}

Duration Bot::run(Duration now) {
  if (finished()) return Duration::max();
  if (!stay_ && now < joins_at_) return joins_at_;
  if (!stay_) join(now);
  const Duration next = stay_->run(now);
  crowd_.tally.bytes_sent += std::exchange(traffic_.bytes_sent, 0);
  crowd_.tally.bytes_received += std::exchange(traffic_.bytes_received, 0);
  crowd_.tally.updates_by_datagram += std::exchange(traffic_.updates_by_datagram, 0);

  if (played_until_ != Duration{}) crowd_.tally.time_played += now - played_until_;
  played_until_ = {};
  if (stay_->playing()) {
    played_until_ = now;
    if (!std::exchange(has_joined_, true)) {
      ++crowd_.tally.joins;
      crowd_.anyone_has_joined = true;
    }
    if (now >= session_ends_at_) {
      session_ends_at_ = Duration::max();
      stay_->leave(now);
    }
  } else if (const client::Closure* closure = stay_->closure()) {
    on_closed(*closure, now);
    return finished() ? Duration::max() : joins_at_;
  }
  // A simulated network moves only when it is called.
  return client::is_ideal(crowd_.plan.network) ? next : now;
}

void Bot::leave(Duration now) {
  stopping_ = true;
  if (stay_) stay_->leave(now);
}

void Bot::count_overdue(Duration now) {
  if (stay_) stay_->count_overdue(now);
}

void Bot::join(Duration now) {
  const Plan& plan = crowd_.plan;
  const std::string count = std::to_string(number_ + 1);
  Arrival arrival{
      .number = number_,
      .seed = (plan.seed * 1'000'003 + static_cast<std::uint64_t>(number_)) * 1'009 + stays_++,
      .options = {.player_id = plan.player_prefix.empty() ? "" : plan.player_prefix + count,
                  .match_id = plan.match_id,
                  .display_name = "bot-" + count,
                  .timeout = kServerPatience + plan.network.stall + plan.network.latency,
                  .clock = crowd_.clock,
                  .cache = crowd_.cache,
                  .registry = plan.registry},
      .transport = crowd_.connect(number_)};
  if (plan.token_for) arrival.options.token = plan.token_for(arrival.options.player_id);
  // Not by the client's own options, which would move messages only on the bot's turns, and leave
  // nothing but packets for the meter and the cheats to read.
  client::Options wiring{
      .network = plan.network, .clock = crowd_.clock, .datagrams = plan.datagrams};
  wiring.network.seed = arrival.seed;
  arrival.transport = client::dress_transport(std::move(arrival.transport), wiring, traffic_);
  if (plan.session != Duration{} && session_ends_at_ == Duration::max()) {
    const float share = Dice(~arrival.seed).between(0.5F, 1.5F);
    session_ends_at_ = now + std::chrono::duration_cast<Duration>(plan.session * double{share});
  }
  has_joined_ = false;
  stay_ = (plan.predict ? start_predicting_stay : start_thin_stay)(crowd_, std::move(arrival));
}

void Bot::on_closed(const client::Closure& closure, Duration now) {
  // A match may end, or its server begin to drain, just as a bot comes to it.
  const bool left = closure.reason == "left";
  const bool ended = closure.reason == "match_ended";
  if (ended || closure.reason == "shutting_down") {
    if (!crowd_.plan.match_id.empty()) stopping_ = true;
  } else if (!left) {
    crowd_.tally.count_error(closure.reason + ": " + closure.message);
    const bool never_reached = closure.reason == "unreachable" && !crowd_.anyone_has_joined;
    if (!closure.retryable || never_reached) stopping_ = true;
    stay_->count_overdue(now);
  }
  joins_at_ = now + (left || ended ? kPauseBetweenMatches : kPauseAfterError);
  stay_.reset();
}

}  // namespace gasworks::loadtest
