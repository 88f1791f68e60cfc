// All that a match holds. The files beside this one are its verbs.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "server/match/match.h"
#include "server/match/replication/update_stream.h"
#include "server/match/roster.h"
#include "server/match/throttle.h"
#include "server/match/welcome.h"
#include "sim/simulation.h"

namespace gasworks::match {

struct MatchCore {
  std::shared_ptr<const MatchContent> content;
  MatchOptions options;
  Observer& observer;
  sim::Simulation sim;
  Broadcast broadcast;
  Roster roster;

  std::vector<sim::InputFrame> frames;  // This tick's.
  TickCounts counts;
  std::map<std::string_view, Throttle> fault_reports;  // By kind.
  std::optional<sim::Time> draining_deadline;
  bool ended = false;
};

}  // namespace gasworks::match
