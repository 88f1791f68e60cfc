// Hands what the simulation reports to the players and to the observer.
#pragma once

#include <string_view>

#include "server/match/match_core.h"

namespace gasworks::match {

// `tick` is that of the first update that can carry them.
void dispatch_events(MatchCore& match, sim::Tick tick);
// After acting on the simulation outside a tick.
void settle_between_ticks(MatchCore& match);

// Queues encoded fields of an Update, which hold `count` events, for every connected player.
void tell_everybody(MatchCore& match, std::string_view fields, std::size_t count = 1);
// `kind` must outlive the match.
void report_fault(MatchCore& match, std::string_view kind, std::string_view message);

}  // namespace gasworks::match
