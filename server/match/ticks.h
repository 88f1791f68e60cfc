// The times among a match's limits, counted in its ticks.
#pragma once

#include <chrono>
#include <cstdint>

#include "server/model/limits.h"
#include "sim/core/time.h"
#include "wire/packets/route.h"

namespace gasworks::match {

// Rounds up, and is never less than one tick.
constexpr sim::Tick ticks_in(std::chrono::milliseconds span, int tick_rate) {
  const std::int64_t ticks = (span.count() * tick_rate + 999) / 1000;
  return ticks < 1 ? 1 : static_cast<sim::Tick>(ticks);
}

constexpr int send_rate_of(const Limits& limits, int tick_rate) {
  return wire::send_rate_from(static_cast<std::uint32_t>(limits.send_rate), tick_rate);
}

// Updates are spread as evenly as the ticks allow, and all clients get them on the same ones.
constexpr bool is_send_tick(sim::Tick tick, const Limits& limits, int tick_rate) {
  const int send_rate = send_rate_of(limits, tick_rate);
  return std::int64_t{tick} * send_rate % tick_rate < send_rate;
}

}  // namespace gasworks::match
