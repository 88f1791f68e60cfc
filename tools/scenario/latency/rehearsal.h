// What a run with no network shows of each step, which a client must know before the server does.
#pragma once

#include <vector>

#include "tools/scenario/scenario.h"

namespace gasworks::scenario {

inline constexpr ActorIndex kPlayer = 0;

struct RehearsedStep {
  // The player's target data is judged in this very step.
  bool claims = false;
  // It is a command or an aim that leads to target data, and so rests on what the player sees.
  bool needs_sight = false;
  // It is target data that also confirms (rule D4).
  bool confirms = false;
  // The player's, afterwards.
  sim::Aim aim;
};

struct Rehearsal {
  std::vector<RehearsedStep> steps;
  // The scenario forges, delays or withholds a claim, which the SDK never does.
  bool scripted_claims = false;
};

Rehearsal rehearse(const ScenarioFile& file, const Scenario& scenario, int tick_rate);

// Null unless the step is a command of the player's.
const IssueCommand* players_command(const ScenarioStep& step);
bool is_players_claim(const ScenarioStep& step);

}  // namespace gasworks::scenario
