// The match time at which other entities are shown: steady, and just behind the newest update.
#pragma once

#include <algorithm>
#include <optional>

#include "sim/core/time.h"

namespace gasworks::msg {
class Welcome;
}

namespace gasworks::client {

class ViewClock {
 public:
  explicit ViewClock(const msg::Welcome& welcome);

  void on_update(sim::Tick tick, sim::Duration now);
  void advance(sim::Duration now);
  // Gives up some of the delay, and so of the smoothness. `time` must not be past `newest`.
  void keep_up_with(sim::Time time) { floor_ = std::max(floor_, time); }

  // Never past the newest update, so nothing is extrapolated, and never within more than a few
  // skipped ticks, so that whatever is shown is where the server can rewind it to.
  sim::Time time() const { return time_; }
  sim::Time newest() const { return sim::time_of(newest_, tick_rate_); }
  sim::Time earliest() const;
  sim::Duration jitter() const { return jitter_; }

 private:
  sim::Duration wanted_delay() const;

  int tick_rate_;
  // The most ticks from one update to the next, unless some are lost.
  sim::Tick interval_;
  bool may_lose_updates_;
  // The server accepts claims made from up to this far behind the newest update.
  sim::Duration longest_delay_;
  // Until then, the view keeps one more update in hand.
  sim::Tick wary_until_ = 0;
  sim::Tick newest_ = 0;
  // The first of the latest unbroken run of ticks.
  sim::Tick run_start_ = 0;
  // Local time minus match time, for an update that takes as long as usual.
  std::optional<sim::Duration> arrival_offset_;
  int updates_far_late_ = 0;
  sim::Duration jitter_{};
  sim::Duration delay_;
  sim::Time floor_{};
  sim::Time time_{};
};

}  // namespace gasworks::client
