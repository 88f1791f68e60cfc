// Every bound that a running server keeps. docs/security.md has the table, and a test compares
// them.
#pragma once

#include <chrono>
#include <cstddef>
#include <string_view>
#include <vector>

#include "server/model/match_limits.h"

namespace gasworks::ops {

struct Limits {
  using Milliseconds = std::chrono::milliseconds;

  // Players' streams whose Join has been let in, over both transports.
  std::size_t connections = 10'000;
  // On each port, the connections that carry no such stream.
  std::size_t joining_connections = 2048;
  Milliseconds time_to_join{10'000};
  Milliseconds idle{30'000};
  // How long a closed connection has to take its last messages.
  Milliseconds linger{5000};

  // From one client. The burst covers the frames that a stall releases at once.
  std::size_t message_bytes = 16'384;
  std::size_t messages_per_second = 500;
  std::size_t message_burst = 2000;
  std::size_t queued_input_bytes = 262'144;
  // To one client, beyond its largest message.
  std::size_t queued_output_bytes = 1'048'576;

  std::size_t matches = 2000;
  // A worker that is busy for more of its time than this takes no new match.
  std::size_t worker_load_percent = 70;
  // Each second, a match may do this much counted work, and the second figure for each of its
  // actors. One that does more is slowed.
  Milliseconds match_work{50};
  std::size_t actor_work_us = 100;
  // How long a match made by the admin API waits with nobody in it.
  Milliseconds empty_match{120'000};

  match::Limits match;
};

struct LimitValue {
  std::string_view name;
  std::size_t value = 0;
};

// By the names that `serve --limit` takes, each in the unit that its name ends in.
std::vector<LimitValue> list_limits(Limits limits);

// Applies "name=value". Throws std::invalid_argument.
void set_limit(Limits& limits, std::string_view assignment);

}  // namespace gasworks::ops
