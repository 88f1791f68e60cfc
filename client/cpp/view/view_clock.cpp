#include "client/cpp/view/view_clock.h"

#include <algorithm>

namespace gasworks::client {
namespace {

// Beyond the one tick that interpolation needs, so that a late update does not stop the picture.
constexpr sim::Duration kJitterAllowance{25'000};
constexpr sim::Duration kLongestViewDelay{500'000};
// One update moves the estimate by at most this, over kArrivalSmoothing.
constexpr sim::Duration kLargestArrivalError{50'000};
constexpr int kArrivalSmoothing = 16;
// More than a stall leaves queued, so the delay is here to stay.
constexpr int kUpdatesThatShowADelay = 60;

}  // namespace

ViewClock::ViewClock(int tick_rate, sim::Duration longest_delay)
    : tick_rate_(tick_rate),
      longest_delay_(std::clamp(longest_delay, sim::Duration{}, kLongestViewDelay)),
      delay_(std::min(sim::time_of(1, tick_rate) + kJitterAllowance, longest_delay_)) {}

void ViewClock::on_update(sim::Tick tick, sim::Duration now) {
  if (!arrival_offset_ || tick != newest_ + 1) run_start_ = tick;
  newest_ = tick;

  const sim::Duration offset = now - newest();
  const sim::Duration usual = arrival_offset_.value_or(offset);
  const sim::Duration error = offset - usual;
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
