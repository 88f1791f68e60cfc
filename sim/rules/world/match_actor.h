// The match's own actor, its players, and what it is told of (rules O1 and O2).
#pragma once

#include "sim/rules/simulation.h"

namespace gasworks::sim {

inline bool is_match_actor(const Pack& pack, const Actor& actor) {
  return actor.pawn == pack.match.actor;
}

// Null if the pack gives the match nothing. It is the first to spawn, and never goes.
template <class AnySimulation>
auto* match_actor(AnySimulation& sim) {
  auto& actors = sim.state.actors;
  const bool is_there =
      !actors.empty() && actors[0].exists && is_match_actor(sim.pack(), actors[0]);
  return is_there ? &actors[0] : nullptr;
}

void tell_match(Simulation& sim, const EventPayload& event);
// Whether one of its abilities is triggered by the event.
bool match_listens_for(const Simulation& sim, TagId event);

void add_player(Simulation& sim, const Actor& actor, TagId event);
// What the match does about it may change the pawn, so this comes before that is saved or kept. A
// second call does nothing.
void remove_player(Simulation& sim, const Actor& actor);
// Its summons that were on its team change sides with it.
void change_team(Simulation& sim, Actor& actor, Team team);

}  // namespace gasworks::sim
