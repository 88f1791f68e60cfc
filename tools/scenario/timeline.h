// Tells a run as it happens: what was applied or refused and why, and how each number came about.
#pragma once

#include <iosfwd>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "sim/state/events.h"
#include "tools/scenario/scenario.h"

namespace gasworks::scenario {

class Timeline {
 public:
  // Times are shown from `start`. With a name to follow, it tells only what concerns that actor
  // and its summons.
  Timeline(const sim::Pack& pack, std::ostream& out, sim::Time start, std::string follow = {})
      : pack_(pack), out_(out), start_(start), follow_(std::move(follow)) {}

  // An actor that is not named goes by its pawn, as "Tower" or "hero's Turret#2".
  void name_actor(sim::ActorId actor, const std::string& name);
  void write_step(sim::Time now, const ScenarioStep& step);
  void write_event(const sim::Event& event);

 private:
  struct Narrator;

  void introduce(const sim::ActorSpawned& spawned);
  void write_line(sim::Time at, std::size_t indent, const std::string& text);

  const sim::Pack& pack_;
  std::ostream& out_;
  sim::Time start_;
  std::string follow_;
  std::set<sim::ActorId> followed_;
  // Formulas' lines, which are left out with the line that they were computed for.
  std::vector<std::pair<std::size_t, std::string>> workings_;
  std::map<sim::ActorId, std::string> names_;
  std::map<std::string, int> namesakes_;
  // What the formula now running has read, each as "source.Power = 20".
  std::vector<std::string> reads_;
  // The change that the last event implies for its tag's parent, which goes without saying.
  sim::TagChanged implied_;
};

}  // namespace gasworks::scenario
