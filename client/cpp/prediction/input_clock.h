// When to run and send each tick, so that its frame reaches the server just before it is needed.
#pragma once

#include <array>
#include <cstddef>

#include "sim/core/time.h"

namespace gasworks::client {

// The clock is an offset: tick n is due at local time time_of(n) + offset. Each report of the
// server's says which offset would have been in time for one tick. That does not depend on the
// offset now in use, so the clock does not overshoot however long the reports take to come back.
class InputClock {
 public:
  // A frame sent at `sent` was first seen by `server_tick`.
  InputClock(int tick_rate, sim::Duration sent, sim::Tick server_tick, sim::Duration now);

  // The newest frame that the server had when it ran `server_tick` had been due at `due`.
  void report(sim::Duration due, sim::Tick server_tick);
  // Moves the offset toward what the reports ask for: gently, unless it is far off.
  void advance(sim::Duration now);

  sim::Duration due_time(sim::Tick tick) const { return sim::time_of(tick, tick_rate_) + offset_; }
  sim::Tick latest_due(sim::Duration now) const;

 private:
  static constexpr std::size_t kWindow = 128;

  sim::Duration tick_length() const { return sim::time_of(1, tick_rate_); }
  sim::Duration safe_offset() const;

  int tick_rate_;
  sim::Duration offset_{};
  sim::Duration target_{};
  sim::Duration advanced_at_{};
  std::array<sim::Duration, kWindow> reports_{};
  std::size_t report_count_ = 0;
  std::size_t reports_far_early_ = 0;
};

}  // namespace gasworks::client
