// A scenario's actors on a simulation: acts on them, checks them, and keeps what went wrong.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tools/scenario/expect.h"
#include "tools/scenario/run.h"
#include "tools/scenario/timeline.h"

namespace gasworks::scenario {

class Stage {
 public:
  // Spawns the actors, and counts time from now. All that it is given must outlive it.
  Stage(sim::Simulation& sim, const ScenarioFile& file, const Scenario& scenario,
        const RunOptions& options);

  // Tells the timeline of a step. False, failing, if it needs an actor that has gone.
  bool begin(const ScenarioStep& step);
  // Does a step that has begun. A `wait` is one tick.
  void carry_out(const ScenarioStep& step);
  // Changes the simulation, twice over under the sync test.
  void act(const content::Location& location, const std::function<void(sim::Simulation&)>& change);
  // The stage reads the simulation's reports and leaves them. Call this when they are cleared.
  void forget_reports() { events_taken_ = 0; }

  void fail(const content::Location& location, const std::string& message);
  // Shown after a failure, as what may have caused it. Only the first is kept.
  void note(sim::Time at, const std::string& message);
  bool failed() const { return !failures_.empty(); }
  std::vector<std::string> failures() const;
  // It has no id for an actor that is still to come.
  std::span<const sim::ActorId> cast() const { return cast_; }
  std::span<sim::ActorId> cast() { return cast_; }

 private:
  void bring_on(const ScenarioStep& step);
  void take_events();
  std::string when(sim::Time at) const;

  sim::Simulation& sim_;
  const ScenarioFile& file_;
  const Scenario& scenario_;
  bool sync_test_;
  sim::Time start_;
  std::vector<sim::ActorId> cast_;
  ActorRecords records_;
  std::optional<Timeline> timeline_;
  std::size_t events_taken_ = 0;
  std::string first_note_;
  std::vector<std::string> failures_;
};

}  // namespace gasworks::scenario
