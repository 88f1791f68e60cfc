// The times among a match's limits, counted in its ticks.
#pragma once

#include <chrono>
#include <cstdint>

#include "sim/core/time.h"

namespace gasworks::match {

// Rounds up, and is never less than one tick.
constexpr sim::Tick ticks_in(std::chrono::milliseconds span, int tick_rate) {
  const std::int64_t ticks = (span.count() * tick_rate + 999) / 1000;
  return ticks < 1 ? 1 : static_cast<sim::Tick>(ticks);
}

}  // namespace gasworks::match
