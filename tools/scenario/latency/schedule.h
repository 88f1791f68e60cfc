// When and how each step is taken. The client runs ahead, so it writes this and the server follows.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sim/core/time.h"

namespace gasworks::scenario {

enum class Route : std::uint8_t {
  kServer,
  // These are in the player's frame for the step's tick.
  kCommand,
  kClaim,
  kConfirmedClaim,
  kAim,
  kMove,
  // A frame's move counts for the tick that leads up to it, so the next frame has this one.
  kNextMove,
  // Target data for an actor that needs none (rule D3).
  kNowhere,
};

struct ScheduledStep {
  sim::Tick tick = 0;
  Route route = Route::kServer;
};

struct Schedule {
  sim::Tick start = 0;
  // Before it aims, the player lets time pass until it has seen what the server's steps did.
  bool waits_to_see = false;
  // It aimed sooner than that.
  bool aimed_blind = false;
  // The scenario's first steps, in order.
  std::vector<ScheduledStep> steps;
  // Set once they are all there.
  std::optional<sim::Tick> end;
};

}  // namespace gasworks::scenario
