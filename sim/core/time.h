// Simulation time: whole microseconds since the match began (rule T1).
#pragma once

#include <chrono>
#include <cstdint>

namespace gasworks::sim {

using Duration = std::chrono::microseconds;
using Time = Duration;  // Since the start of the match.
using Tick = std::uint32_t;

// Far beyond any match, yet safe to add to.
inline constexpr Time kNever{std::int64_t{1} << 60};
// Longer spans are cut to this: about thirty years.
inline constexpr Duration kLongestDuration{1'000'000'000'000'000};

// Each tick is placed by itself, so rounding never accumulates.
constexpr Time time_of(Tick tick, int tick_rate) {
  return Time{std::int64_t{tick} * 1'000'000 / tick_rate};
}

constexpr double to_seconds(Duration duration) {
  return static_cast<double>(duration.count()) / 1e6;
}

// Rounds to the nearest microsecond. Negative seconds and NaN are no time at all.
Duration from_seconds(double seconds);

}  // namespace gasworks::sim
