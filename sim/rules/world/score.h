// The score, and the end of the match.
#pragma once

#include <cstdint>

#include "sim/state/actor.h"

namespace gasworks::sim {

class Simulation;

// To the actor and its team; a summoned pawn scores for its summoner. It may end the match.
void add_score(Simulation& sim, Actor& actor, std::int32_t amount);

// The highest score wins: a team's in a match with teams, and otherwise an actor's.
void end_match(Simulation& sim, MatchResult::Reason reason);

}  // namespace gasworks::sim
