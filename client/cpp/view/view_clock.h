// The match time at which other entities are shown: steady, and just behind the newest update.
#pragma once

#include <algorithm>
#include <optional>

#include "sim/core/time.h"

namespace gasworks::client {

class ViewClock {
 public:
  // The server accepts claims made from up to `longest_delay` behind the newest update.
  ViewClock(int tick_rate, sim::Duration longest_delay);

  void on_update(sim::Tick tick, sim::Duration now);
  void advance(sim::Duration now);
  // Gives up some of the delay, and so of the smoothness. `time` must not be past `newest`.
  void keep_up_with(sim::Time time) { floor_ = std::max(floor_, time); }

  // Never past the newest update, so nothing is extrapolated, and never within skipped ticks, so
  // that whatever is shown is where the server can rewind it to.
  sim::Time time() const { return time_; }
  sim::Time newest() const { return sim::time_of(newest_, tick_rate_); }
  sim::Time earliest() const;

 private:
  int tick_rate_;
  sim::Duration longest_delay_;
  sim::Duration delay_;
  sim::Tick newest_ = 0;
  // The first of the latest unbroken run of ticks.
  sim::Tick run_start_ = 0;
  // Local time minus match time, for an update that takes as long as usual.
  std::optional<sim::Duration> arrival_offset_;
  int updates_far_late_ = 0;
  sim::Time floor_{};
  sim::Time time_{};
};

}  // namespace gasworks::client
