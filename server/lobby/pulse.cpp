#include "server/lobby/pulse.h"

#include <algorithm>

namespace gasworks::lobby {
namespace {

// A shorter delay is made up by beating sooner. After a longer one, match time just stays behind.
constexpr std::chrono::milliseconds kLongestCatchUp{250};
constexpr std::chrono::milliseconds kHealthWindow{5000};
constexpr std::chrono::milliseconds kLeastProgress = kHealthWindow / 10;

}  // namespace

Pulse::Pulse(int tick_rate)
    : period_(std::chrono::nanoseconds(std::chrono::seconds(1)) / (tick_rate * kBeatsPerTick)),
      latest_(static_cast<std::size_t>(kLeastProgress / period_)) {}

void Pulse::start(Clock::time_point first_due, Clock::time_point now) {
  due_ = first_due;
  std::ranges::fill(latest_, now);
  oldest_of_latest_ = now;
}

void Pulse::advance(Clock::time_point now) {
  latest_[beats_++ % latest_.size()] = now;
  oldest_of_latest_ = latest_[beats_ % latest_.size()];
  due_ += period_;
  if (now - due_ > kLongestCatchUp) due_ += (now - due_) / period_ * period_;
}

bool Pulse::is_failing(Clock::time_point now) const {
  return now - oldest_of_latest_.load() > kHealthWindow;
}

}  // namespace gasworks::lobby
