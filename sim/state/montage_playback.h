// Where an actor is on a montage's timeline.
#pragma once

#include <cstdint>

#include "sim/core/ids.h"
#include "sim/core/time.h"

namespace gasworks::sim {

// The one montage that an actor is playing, if any (rule M3).
struct MontagePlayback {
  MontageId montage;
  // The `play_montage` task. It also tells one playing from the next.
  Handle task = Handle::kNone;
  // It was at `position` at the time `since`, and runs on from there until it jumps.
  Time since{};
  Duration position{};
  float rate = 1;
  std::uint32_t next_notify = 0;
  bool blending_out = false;

  Duration position_at(Time time) const;
};

}  // namespace gasworks::sim
