#include "server/scenario/run.h"

#include "server/scenario/expect.h"
#include "server/scenario/perform.h"
#include "server/scenario/sync_test.h"
#include "server/scenario/timeline.h"
#include "server/scenario/wording.h"
#include "sim/simulation.h"
#include "sim/tick.h"

namespace gasworks::scenario {
namespace {

class ScenarioRun {
 public:
  ScenarioRun(const ScenarioFile& file, const Scenario& scenario, const RunOptions& options)
      : file_(file),
        scenario_(scenario),
        options_(options),
        sim_(file.game, {.level = scenario.level,
                         .tick_rate = options.tick_rate,
                         .seed = scenario.seed,
                         .tracing = options.explain != nullptr}) {
    if (options.explain != nullptr) timeline_.emplace(sim_.pack(), *options.explain);
  }

  std::vector<std::string> run() && {
    spawn_cast();
    for (const ScenarioStep& step : scenario_.steps) {
      if (!failures_.empty()) break;
      if (timeline_) timeline_->write_step(sim_.now(), step);
      run_step(step);
    }
    // What the pack did wrong on the way is often why.
    if (!failures_.empty() && !first_fault_.empty()) failures_.push_back(first_fault_);
    return std::move(failures_);
  }

 private:
  void spawn_cast() {
    for (const ScenarioActor& member : scenario_.actors) {
      const sim::Actor* actor = sim::spawn_actor(sim_, member.spawn);
      if (actor == nullptr) return fail(scenario_.location, "no room for " + member.name);
      cast_.push_back(actor->id);
      if (timeline_) timeline_->name_actor(actor->id, member.name);
    }
    sim::settle(sim_);
    take_events();
  }

  void run_step(const ScenarioStep& step) {
    if (const auto* wait = std::get_if<Wait>(&step.action)) {
      const std::int64_t ticks = (wait->span.count() * options_.tick_rate + 999'999) / 1'000'000;
      for (std::int64_t tick = 0; tick < ticks && failures_.empty(); ++tick) act(step);
      return;
    }
    const std::string& name = scenario_.actors[step.actor].name;
    const sim::Actor* actor = sim_.find(cast_[step.actor]);
    if (actor == nullptr) return fail(step.location, name + " has despawned");
    const auto* expect = std::get_if<Expect>(&step.action);
    if (expect == nullptr) return act(step);
    for (const Expectation& expectation : expect->expectations) {
      if (const auto mismatch = find_mismatch(expectation, sim_, *actor, records_[actor->id])) {
        fail(expectation.location, name + ": " + *mismatch);
      }
    }
  }

  void act(const ScenarioStep& step) {
    const auto once = [&](sim::Simulation& sim) { perform(sim, cast_, step); };
    if (!options_.sync_test) {
      once(sim_);
    } else if (const auto difference = run_twice(sim_, file_.game, once)) {
      fail(step.location, "sync test: " + *difference);
    }
    take_events();
  }

  void take_events() {
    for (const sim::Event& event : sim_.events) {
      record_event(event, records_);
      if (timeline_) timeline_->write_event(event);
      const auto* fault = std::get_if<sim::Fault>(&event.what);
      if (fault != nullptr && first_fault_.empty()) {
        first_fault_ = one_line("note: at " + short_number(sim::to_seconds(event.at)) + " s: " +
                                std::string(sim::name_of(fault->kind)) + ": " + fault->detail);
      }
    }
    sim_.clear_reports();
  }

  void fail(const content::Location& location, const std::string& message) {
    failures_.push_back(one_line(content::to_string(location) + ": at " +
                                 short_number(sim::to_seconds(sim_.now())) + " s: " + message));
  }

  const ScenarioFile& file_;
  const Scenario& scenario_;
  const RunOptions& options_;
  sim::Simulation sim_;
  std::vector<sim::ActorId> cast_;
  ActorRecords records_;
  std::optional<Timeline> timeline_;
  std::string first_fault_;
  std::vector<std::string> failures_;
};

}  // namespace

std::vector<std::string> run_scenario(const ScenarioFile& file, const Scenario& scenario,
                                      const RunOptions& options) {
  return ScenarioRun(file, scenario, options).run();
}

}  // namespace gasworks::scenario
