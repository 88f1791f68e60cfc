#include "tools/scenario/stage.h"

#include "sim/rules/simulation.h"
#include "sim/rules/tick.h"
#include "sim/rules/world/match_actor.h"
#include "tools/scenario/perform.h"
#include "tools/scenario/sync_test.h"
#include "tools/scenario/wording.h"

namespace gasworks::scenario {

Stage::Stage(sim::Simulation& sim, const ScenarioFile& file, const Scenario& scenario,
             const RunOptions& options)
    : sim_(sim),
      file_(file),
      scenario_(scenario),
      sync_test_(options.sync_test),
      start_(sim.now()) {
  if (options.explain != nullptr)
    timeline_.emplace(sim.pack(), *options.explain, start_, options.follow);
  cast_.resize(scenario.actors.size());
  for (ActorIndex index = 0; index < cast_.size(); ++index) {
    const ScenarioActor& member = scenario.actors[index];
    if (member.origin == ScenarioActor::Origin::kStep) continue;
    const sim::Actor* actor = member.origin == ScenarioActor::Origin::kMatch
                                  ? sim::match_actor(sim)
                                  : sim::spawn_actor(sim, member.spawn);
    if (actor == nullptr) {
      fail(scenario.location, "no room for " + member.name);
      return;
    }
    cast_[index] = actor->id;
    if (timeline_) timeline_->name_actor(actor->id, member.name);
  }
  sim::settle(sim);
  take_events();
}

bool Stage::begin(const ScenarioStep& step) {
  if (timeline_) timeline_->write_step(sim_.now(), step);
  if (std::holds_alternative<Wait>(step.action) || brings_its_actor(step.action) ||
      sim_.find(cast_[step.actor]) != nullptr) {
    return true;
  }
  fail(step.location, scenario_.actors[step.actor].name + " has despawned");
  return false;
}

void Stage::carry_out(const ScenarioStep& step) {
  if (brings_its_actor(step.action)) return bring_on(step);
  const auto* expect = std::get_if<Expect>(&step.action);
  if (expect == nullptr) {
    return act(step.location, [&](sim::Simulation& sim) { perform(sim, cast_, step); });
  }
  const sim::Actor& actor = *sim_.find(cast_[step.actor]);
  for (const Expectation& expectation : expect->expectations) {
    if (const auto mismatch = find_mismatch(expectation, {sim_, scenario_.actors, cast_}, actor,
                                            records_[actor.id])) {
      fail(expectation.location, scenario_.actors[step.actor].name + ": " + *mismatch);
    }
  }
}

void Stage::bring_on(const ScenarioStep& step) {
  const std::string& name = scenario_.actors[step.actor].name;
  act(step.location, [&](sim::Simulation& sim) {
    perform(sim, cast_, step);
    if (timeline_ && cast_[step.actor]) timeline_->name_actor(cast_[step.actor], name);
  });
  if (cast_[step.actor]) return;
  const auto* naming = std::get_if<Name>(&step.action);
  fail(step.location, naming == nullptr ? "no room for " + name
                                        : "there is no " + sim_.pack()[naming->pawn].name +
                                              " to be named " + name);
}

void Stage::act(const content::Location& location,
                const std::function<void(sim::Simulation&)>& change) {
  if (!sync_test_) {
    change(sim_);
  } else if (const auto difference = run_twice(sim_, file_.game, change)) {
    fail(location, "sync test: " + *difference);
  }
  take_events();
}

void Stage::take_events() {
  for (; events_taken_ < sim_.events.size(); ++events_taken_) {
    const sim::Event& event = sim_.events[events_taken_];
    record_event(event, records_);
    if (timeline_) timeline_->write_event(event);
    if (const auto* fault = std::get_if<sim::Fault>(&event.what)) {
      note(event.at, std::string(sim::name_of(fault->kind)) + ": " + fault->detail);
    }
  }
}

void Stage::fail(const content::Location& location, const std::string& message) {
  failures_.push_back(one_line(content::to_string(location) + ": " + when(sim_.now()) + message));
}

void Stage::note(sim::Time at, const std::string& message) {
  if (first_note_.empty()) first_note_ = one_line("note: " + when(at) + message);
}

std::vector<std::string> Stage::failures() const {
  std::vector<std::string> lines = failures_;
  if (failed() && !first_note_.empty()) lines.push_back(first_note_);
  return lines;
}

std::string Stage::when(sim::Time at) const {
  return "at " + short_number(sim::to_seconds(at - start_)) + " s: ";
}

}  // namespace gasworks::scenario
