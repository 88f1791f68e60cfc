// An effect with a duration, as its target holds it.
#pragma once

#include <cstdint>

#include "sim/core/time.h"
#include "sim/state/effect_spec.h"

namespace gasworks::sim {

struct ActiveEffect {
  Handle handle = Handle::kNone;
  EffectSpec spec;
  std::int32_t stacks = 1;
  // The span of its clock, for a bar to show.
  Duration duration{};
  Time expires = kNever;
  // Rule E6.
  bool inhibited = false;
  bool holds_tags = false;
  // It is a cooldown that is, or has been, long enough to be part of a profile (rule B17).
  bool is_stored = false;
  // The latest magnitude of each modifier, before stacks; NaN for one that is skipped (rule A7).
  List<double, 4> magnitudes;
};

}  // namespace gasworks::sim
