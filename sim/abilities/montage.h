// A montage is only a timeline here (rule M1).
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "sim/core/ids.h"
#include "sim/core/time.h"

namespace gasworks::sim {

struct MontageNotify {
  Duration at{};
  TagId event;
};

// It lasts until the next section starts, and then runs on into that one, unless it says otherwise.
struct MontageSection {
  NameId name;
  Duration start{};
  NameId next;
  // The montage ends with it.
  bool ends = false;
};

struct Montage {
  std::string name;
  Duration length{};
  Duration blend_out{};
  // Both in order of time.
  std::vector<MontageSection> sections;
  std::vector<MontageNotify> notifies;
};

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
