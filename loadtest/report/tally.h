// What all the bots of a run have counted.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include "loadtest/report/histogram.h"
#include "loadtest/report/plan.h"

namespace gasworks::loadtest {

using Counts = std::map<std::string, std::uint64_t, std::less<>>;

struct Timings {
  Histogram all;
  // Since the run's last sample.
  Histogram recent;

  void add(Duration duration) {
    all.add(duration);
    recent.add(duration);
  }
};

struct Tally {
  // Streams that could not be opened, broke, or were closed for a fault. A refusal is no error.
  std::uint64_t errors = 0;
  Counts errors_by_cause;
  std::uint64_t joins = 0;
  Duration time_played{};

  std::uint64_t ticks = 0;
  std::uint64_t corrections = 0;
  std::uint64_t requests_sent = 0;
  std::uint64_t commands_sent = 0;
  std::uint64_t updates_received = 0;
  std::uint64_t updates_by_datagram = 0;
  std::uint64_t bytes_sent = 0;
  std::uint64_t bytes_received = 0;

  // Claims about actors that were judged, but for those at targets already dead. Of cheats, only
  // the false ones.
  std::uint64_t claims = 0;
  std::uint64_t accepted = 0;
  std::uint64_t claims_at_dead = 0;
  Counts refused_claims;

  Counts activations_by_result;
  Counts activations_by_ability;
  // Cues that a thin bot caused on other actors.
  std::uint64_t hits = 0;
  std::uint64_t kills = 0;

  // From when an input was scheduled to when its verdict was read.
  Timings verdict_latency;
  // How long after its scheduled time each bot's turn came.
  Timings lateness;
  // From one update that a bot read to its next.
  Histogram update_gaps;

  // `last` is when that bot read its last one on this stream, if it has.
  void count_update(std::optional<Duration>& last, Duration now) {
    ++updates_received;
    if (last) update_gaps.add(now - *last);
    last = now;
  }

  // A bot that has heard nothing since must not pass for one that had no gap.
  void count_silence(std::optional<Duration>& last, Duration now) {
    if (last) update_gaps.add(now - *last);
    last.reset();
  }

  double datagram_share() const {
    return static_cast<double>(updates_by_datagram) /
           static_cast<double>(std::max<std::uint64_t>(updates_received, 1));
  }

  void count_activation(const std::string& ability, std::string_view result) {
    ++activations_by_result[std::string(result)];
    if (result == "ok") ++activations_by_ability[ability];
  }
  void count_claim(bool was_accepted, std::string_view result) {
    ++claims;
    ++(was_accepted ? accepted : refused_claims[std::string(result)]);
  }
  void count_error(const std::string& cause) {
    // Causes quote the server, so their number has to be bounded.
    constexpr std::size_t kMaxCauses = 20;
    ++errors;
    const bool listed = errors_by_cause.size() < kMaxCauses || errors_by_cause.contains(cause);
    ++errors_by_cause[listed ? cause : "other causes"];
  }
};

}  // namespace gasworks::loadtest
