// How far behind the match a player's view runs, so that it cannot pick a moment for each shot
// (rule D5).
#pragma once

#include <optional>

#include "sim/core/time.h"

namespace gasworks::match {

// The ages that the view of a claim may have.
struct RewindWindow {
  sim::Duration least{};
  sim::Duration most = sim::kLongestDuration;
};

// A frame's lag is the time of the tick that runs it, less its view time. An honest player's is
// steady, as both run on one clock. This follows it at a tenth of the clock's rate: soon enough for
// a network that changes, and too slowly to look about in the past.
//
// It stays with the player, or each new connection would be a new choice.
class ViewLag {
 public:
  // `slack` is for jitter. A frame that just misses its tick is allowed that tick as well.
  ViewLag(int tick_rate, sim::Duration slack);

  // For each request: the lag of the update that it acknowledges, and of the view that its frame
  // states, if it does.
  void observe(sim::Duration acknowledged, std::optional<sim::Duration> stated, bool has_claim);
  // Once a tick: the oldest view that the network explains. Until the player has had a round trip
  // measured, it is only an upper bound.
  void explain(sim::Duration most, bool measured);
  // Once a tick, after the window has been used.
  void follow();

  RewindWindow window() const;

 private:
  RewindWindow around_steady() const;

  sim::Duration tick_length_;
  sim::Duration slack_;
  std::optional<sim::Duration> steady_;
  std::optional<sim::Duration> latest_;
  sim::Duration explained_ = sim::kLongestDuration;
  bool was_measured_ = false;
  bool latest_was_stated_ = false;
  // How far its views lie behind its acknowledgements, for requests that state none.
  std::optional<sim::Duration> interpolation_;
  // A client takes a moment to find its clocks. It has this long, or until its first claim.
  int ticks_to_settle_;
};

}  // namespace gasworks::match
