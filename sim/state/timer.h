// Something that is to happen at a set time (rule T1).
#pragma once

#include <cstdint>
#include <vector>

#include "sim/core/ids.h"
#include "sim/core/time.h"

namespace gasworks::sim {

enum class TimerKind : std::uint8_t {
  kEffectPeriod,
  kEffectExpiry,
  kTask,
  kRespawn,
  // These go to on_world_timer.
  kLanding,
  kLifetime,
  kProjectile,
  kArea,
  kAreaVisits,
  kMatchEnd,
  kCapturePoints,
};

struct Timer {
  Time due{};
  // Breaks ties across actors. It means nothing to a client, which is sent zero.
  std::uint64_t order = 0;
  TimerKind kind = TimerKind::kTask;
  Handle handle = Handle::kNone;
};

// Soonest first, except while timers are firing: see DueTimers.
using TimerList = std::vector<Timer>;

}  // namespace gasworks::sim
