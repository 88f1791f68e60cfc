// What all the bots of a run have counted.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>

#include "loadtest/histogram.h"

namespace gasworks::loadtest {

using Counts = std::map<std::string, std::uint64_t, std::less<>>;

struct Tally {
  // Streams that could not be opened, broke, or were closed for a fault. A refusal is no error.
  std::uint64_t errors = 0;
  Counts errors_by_cause;
  std::uint64_t joins = 0;

  std::uint64_t ticks = 0;
  std::uint64_t corrections = 0;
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
  std::uint64_t kills = 0;

  // From when an input was scheduled to when its verdict was read: in all, and since the swarm's
  // last sample.
  Histogram verdict_latency;
  Histogram recent_verdict_latency;
  // How long after its scheduled time each bot's turn came.
  Histogram turn_delay;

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
