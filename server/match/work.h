// The most that a match may ask of its worker in one go (rule T6). Its share over time is the
// lobby's to keep, as sitting a tick out changes nothing in the match.
#pragma once

#include "server/match/match_core.h"

namespace gasworks::match {

sim::Work starting_work(const Limits& limits);

// For each tick, and for each thing that is done to the match between two.
void allow_more_work(MatchCore& match);
void allow_work_of_tick(MatchCore& match);

// Each player is sent all its own effects, however many a pack has heaped on it.
void count_sending_effects(MatchCore& match);

// If it has run out, says who spent it. The match must then end.
bool report_if_out_of_work(MatchCore& match);

}  // namespace gasworks::match
