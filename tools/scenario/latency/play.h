// Plays one scenario as a remote player would: the SDK, a simulated network and a real match.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "client/cpp/options.h"
#include "tools/scenario/run.h"

namespace gasworks::scenario {

struct PlayNetwork {
  // Its seed is the scenario's.
  client::NetworkConditions conditions;
  bool datagrams = true;
};

struct PlayResult {
  // As run_scenario's.
  std::vector<std::string> failures;
  // False if the first actor belongs to the server, so that it ran with no network.
  bool had_player = false;
  // Its `target_data` steps went straight to the server, in place of the SDK's claims.
  bool scripted_claims = false;
  // It was played again, with time for the player to see the server's steps before it aimed.
  bool waited_to_see = false;
  // How many of the scenario's ticks the client predicted wrongly.
  std::uint64_t corrections = 0;
};

PlayResult play_scenario(const ScenarioFile& file, const Scenario& scenario,
                         const RunOptions& options, const PlayNetwork& network);

}  // namespace gasworks::scenario
