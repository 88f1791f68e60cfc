// One tick of a match, from its players' inputs to their updates.
#pragma once

#include <optional>

#include "server/match/match_core.h"

namespace gasworks::match {

// The match ends with this tick if `ending` is given, or if it reaches a limit of its own.
void run_match_tick(MatchCore& match, std::optional<msg::EndReason> ending);

}  // namespace gasworks::match
