// Tells a run as it happens: what was applied or refused and why, and how each number came about.
#pragma once

#include <iosfwd>
#include <map>
#include <string>
#include <vector>

#include "sim/state/events.h"
#include "tools/scenario/scenario.h"

namespace gasworks::scenario {

class Timeline {
 public:
  // Times are shown from `start`.
  Timeline(const sim::Pack& pack, std::ostream& out, sim::Time start)
      : pack_(pack), out_(out), start_(start) {}

  // An actor that is not named goes by its slot, as "#3".
  void name_actor(sim::ActorId actor, const std::string& name) { names_[actor] = name; }

  void write_step(sim::Time now, const ScenarioStep& step);
  void write_event(const sim::Event& event);

 private:
  struct Narrator;

  void write_line(sim::Time at, std::size_t indent, const std::string& text);

  const sim::Pack& pack_;
  std::ostream& out_;
  sim::Time start_;
  std::map<sim::ActorId, std::string> names_;
  // What the formula now running has read, each as "source.Power = 20".
  std::vector<std::string> reads_;
  // The change that the last event implies for its tag's parent, which goes without saying.
  sim::TagChanged implied_;
};

}  // namespace gasworks::scenario
