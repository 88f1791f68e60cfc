// Runs one scenario on the real simulation.
#pragma once

#include <iosfwd>
#include <string>
#include <vector>

#include "tools/scenario/scenario.h"

namespace gasworks::scenario {

struct RunOptions {
  int tick_rate = 30;
  // Run every step and tick twice, once from a restored copy of the state, and compare.
  bool sync_test = false;
  // If given, the timeline of the run is written here.
  std::ostream* explain = nullptr;
  // If given, the timeline keeps to this actor and its summons.
  std::string follow;
};

// A line for each thing that was wrong at the first step that failed. Empty if the scenario passed.
std::vector<std::string> run_scenario(const ScenarioFile& file, const Scenario& scenario,
                                      const RunOptions& options);

}  // namespace gasworks::scenario
