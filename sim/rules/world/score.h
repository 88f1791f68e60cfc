// The score, and the end of the match.
#pragma once

#include <cstdint>

#include "sim/state/actor.h"
#include "sim/state/event_payload.h"

namespace gasworks::sim {

class Simulation;

// To the actor and its team; a summoned pawn scores for its summoner. It may end the match.
void add_score(Simulation& sim, Actor& actor, std::int32_t amount);
// Whom its points go to: itself, or whoever summoned it.
Actor& scorer_for(Simulation& sim, Actor& actor);
void add_team_score(Simulation& sim, Team team, std::int32_t amount);

// Whether a death is a kill, which it then reports (rule O3).
bool count_kill(Simulation& sim, Actor& victim, ActorId killer);

// It ends the match, unless the match has an ability for that (rule O3).
void reach_limit(Simulation& sim, MatchResult::Reason limit);
// The winner is whoever leads.
void end_match(Simulation& sim, MatchResult::Reason reason);
void end_match(Simulation& sim, const MatchResult& result);

}  // namespace gasworks::sim
