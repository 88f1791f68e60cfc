#include "server/match/input/view_lag.h"

#include <algorithm>
#include <utility>

#include "sim/core/limits.h"

namespace gasworks::match {

ViewLag::ViewLag(int tick_rate, sim::Duration slack)
    : tick_length_(sim::time_of(1, tick_rate)), slack_(slack), ticks_to_settle_(tick_rate) {}

void ViewLag::observe(sim::Duration acknowledged, std::optional<sim::Duration> stated,
                      bool has_claim) {
  if (has_claim) ticks_to_settle_ = 0;
  if (!stated) {
    if (!latest_was_stated_) latest_ = acknowledged + interpolation_.value_or(sim::Duration{});
    if (!steady_) steady_ = latest_;
    return;
  }
  latest_ = stated = std::clamp(*stated, sim::Duration{}, sim::kLongestRewind);
  latest_was_stated_ = true;
  // Acknowledgements say nothing of how much it interpolates, so its first view is believed.
  if (!interpolation_) steady_ = stated;
  const RewindWindow allowed = around_steady();
  if (ticks_to_settle_ > 0 || (*stated >= allowed.least && *stated <= allowed.most)) {
    interpolation_ = *stated - acknowledged;
  }
}

void ViewLag::explain(sim::Duration most, bool measured) {
  if (!was_measured_ || (measured && ticks_to_settle_ > 0)) {
    explained_ = most;
  } else if (measured) {
    const sim::Duration step = tick_length_ / 10;
    explained_ += std::clamp(most - explained_, -step, step);
  }
  was_measured_ = was_measured_ || measured;
}

void ViewLag::follow() {
  latest_was_stated_ = false;
  const std::optional<sim::Duration> latest = std::exchange(latest_, std::nullopt);
  if (!latest || !steady_) return;
  const sim::Duration error = *latest - *steady_;
  if (ticks_to_settle_ > 0) {
    --ticks_to_settle_;
    steady_ = latest;
  } else if (const sim::Duration step = tick_length_ / 10; std::chrono::abs(error) > step) {
    *steady_ += error > sim::Duration{} ? step : -step;
  }
}

RewindWindow ViewLag::window() const {
  const RewindWindow steady = around_steady();
  // A lag that the network does not explain must not shut out the views that it does.
  const sim::Duration excess = std::max(steady.most - explained_, sim::Duration{});
  return {std::max(steady.least - excess, sim::Duration{}), steady.most - excess};
}

RewindWindow ViewLag::around_steady() const {
  if (!steady_) return {};
  return {std::max(*steady_ - std::max(slack_, tick_length_), sim::Duration{}),
          std::max(*steady_, sim::Duration{}) + slack_ + tick_length_};
}

}  // namespace gasworks::match
