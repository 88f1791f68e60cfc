// Does part of a call on a match's own thread, between two ticks, and waits for it.
#pragma once

#include <functional>
#include <string>

#include "server/admin/call.h"

namespace gasworks::match {
class Match;
}

namespace gasworks::admin {

// It may throw Failure, which fails the call and not the match. It must own what it uses.
using MatchWork = std::function<void(match::Match&)>;

// Both throw Failure if there is no such match.
void in_match(const Call& call, const std::string& match_id, MatchWork work);
void in_match_of(const Call& call, const std::string& player_id, MatchWork work);

}  // namespace gasworks::admin
