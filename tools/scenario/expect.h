// Checks expectations against an actor and what has happened to it.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "sim/state/events.h"
#include "tools/scenario/scenario.h"

namespace gasworks::scenario {

// What the state does not remember of an actor, but a scenario may ask.
struct ActorRecord {
  std::string_view activation = "no attempt";
  std::string_view target_data = "no verdict";
  std::map<sim::TagId, int> cues;
  int faults = 0;
};

using ActorRecords = std::map<sim::ActorId, ActorRecord>;

void record_event(const sim::Event& event, ActorRecords& records);

struct Scene {
  const sim::Simulation& sim;
  std::span<const ScenarioActor> actors;
  std::span<const sim::ActorId> cast;
};

// "expected Health 80, found 100", or nothing if the expectation holds.
std::optional<std::string> find_mismatch(const Expectation& expectation, const Scene& scene,
                                         const sim::Actor& actor, const ActorRecord& record);

}  // namespace gasworks::scenario
