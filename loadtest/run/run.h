// Runs a swarm in real time, all on the calling thread.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "loadtest/report/report.h"
#include "loadtest/run/target.h"

namespace gasworks::loadtest {

struct Run {
  Plan plan;
  // Dealt out to the bots in turn.
  std::vector<net::Target> servers;
  // It comes before `length`, and the report leaves out all of it but errors and false claims.
  Duration warm_up{};
  // Zero: until `interrupted`.
  Duration length{};

  std::function<bool()> interrupted;
  std::function<void()> on_warmed_up;
  // Once a second.
  std::function<void(const Sample&)> on_sample;
  // May be empty.
  std::function<void(const std::string& line)> narrate;
};

// It ends early if every bot has met an error that trying again would not cure. Throws
// std::invalid_argument for too many bots, or for root certificates that cannot be read.
Report run_bots(const Run& run);

}  // namespace gasworks::loadtest
