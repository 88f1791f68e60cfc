#include "client/cpp/view/view_clock.h"

#include <algorithm>

#include "wire/messages/game.h"
#include "wire/packets/route.h"

namespace gasworks::client {
namespace {

// Beyond the one update that interpolation needs, so that a late update does not stop the picture.
constexpr sim::Duration kJitterAllowance{25'000};
constexpr sim::Duration kLongestViewDelay{500'000};
// One update moves the estimate by at most this, over kArrivalSmoothing.
constexpr sim::Duration kLargestArrivalError{50'000};
constexpr int kArrivalSmoothing = 16;
// More than a stall leaves queued, so the delay is here to stay.
constexpr int kUpdatesThatShowADelay = 60;
// Across this much lost time, a straight line stays within a claim's tolerance of a pawn's path.
constexpr sim::Duration kLongestBridge{101'000};
constexpr int kSecondsOfWariness = 10;
// The delay changes by this share of the time that passes, which the server's idea of it can
// follow.
constexpr int kDelaySlew = 20;

}  // namespace

ViewClock::ViewClock(const msg::Welcome& welcome)
    : tick_rate_(static_cast<int>(welcome.tick_rate())),
      interval_(wire::send_interval(wire::send_rate_from(welcome.send_rate(), welcome.tick_rate()),
                                    tick_rate_)),
      may_lose_updates_(welcome.has_datagrams()),
      longest_delay_(std::clamp(sim::Duration{welcome.max_interpolation_delay_us()},
                                sim::Duration{}, kLongestViewDelay)),
      delay_(wanted_delay()) {}

sim::Duration ViewClock::wanted_delay() const {
  const sim::Tick in_hand = newest_ < wary_until_ ? 2 * interval_ : interval_;
  return std::min(sim::time_of(in_hand, tick_rate_) + kJitterAllowance, longest_delay_);
}

void ViewClock::on_update(sim::Tick tick, sim::Duration now) {
  const sim::Tick gap = tick - newest_;
  const sim::Duration missed = sim::time_of(gap - std::min(gap, interval_), tick_rate_);
  if (!arrival_offset_ || missed > (may_lose_updates_ ? kLongestBridge : sim::Duration{})) {
    run_start_ = tick;
  } else if (missed > sim::Duration{}) {
    wary_until_ = tick + kSecondsOfWariness * tick_rate_;
  }
  newest_ = tick;
  const sim::Duration step = sim::time_of(std::min(gap, interval_), tick_rate_) / kDelaySlew;
  delay_ += std::clamp(wanted_delay() - delay_, -step, step);

  const sim::Duration offset = now - newest();
  const sim::Duration usual = arrival_offset_.value_or(offset);
  const sim::Duration error = offset - usual;
  jitter_ += (std::chrono::abs(error) - jitter_) / kArrivalSmoothing;
  updates_far_late_ = error > kLargestArrivalError ? updates_far_late_ + 1 : 0;
  const bool start_afresh =
      error < -2 * kLargestArrivalError || updates_far_late_ > kUpdatesThatShowADelay;
  arrival_offset_ =
      start_afresh ? offset : usual + std::min(error, kLargestArrivalError) / kArrivalSmoothing;
}

void ViewClock::advance(sim::Duration now) {
  if (!arrival_offset_) return;
  time_ = std::clamp(std::max(time_, now - *arrival_offset_ - delay_), earliest(), newest());
}

sim::Time ViewClock::earliest() const {
  return std::max({newest() - longest_delay_, sim::time_of(run_start_, tick_rate_), floor_});
}

}  // namespace gasworks::client
