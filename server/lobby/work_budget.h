// Keeps one match to its share of a worker. A match that has spent more sits ticks out until it has
// earned that back, so it runs slow and its neighbours do not. Nothing that it simulates changes.
#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "server/match/match.h"
#include "server/model/limits.h"

namespace gasworks::lobby {

class WorkBudget {
 public:
  // The work of setting the match up is not held against it.
  WorkBudget(const ops::Limits& limits, const match::Match& match);

  struct Turn {
    bool may_tick = true;
    // Since the turn before.
    std::chrono::nanoseconds spent{};
    // For the log: when the match is first slowed, and now and then while it is.
    std::optional<std::string> warning;
  };
  // Once for each tick that is due.
  Turn take_turn(const match::Match& match);

 private:
  const std::chrono::nanoseconds for_match_;
  const std::chrono::nanoseconds for_each_actor_;
  // No more can be saved up, so that a run of long ticks is little worse than the longest one.
  const std::chrono::nanoseconds most_saved_;
  std::chrono::nanoseconds balance_;
  std::chrono::nanoseconds spent_;
  int turns_until_warning_ = 0;
};

}  // namespace gasworks::lobby
