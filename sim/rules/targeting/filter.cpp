#include "sim/rules/targeting/filter.h"

#include "sim/rules/actors/death.h"
#include "sim/rules/simulation.h"
#include "sim/rules/world/perception.h"
#include "sim/state/actor.h"

namespace gasworks::sim {

bool filter_allows(Simulation& sim, const ActorFilter& filter, ActorId owner, Team owner_team,
                   const Actor& actor) {
  using Relation = ActorFilter::Relation;
  const bool is_owner = actor.id == owner;
  if (is_owner && !filter.self) return false;
  const bool is_ally = is_owner || (owner_team != 0 && actor.team == owner_team);
  if (filter.team != Relation::kAny && is_ally != (filter.team == Relation::kAllies)) return false;
  if (!filter.names_actors && !sim.pack()[actor.pawn].body.can_be_hit()) return false;
  if (!filter.tags.allows(actor.asc.tags) || rejects_as_dead(sim, filter, actor)) return false;
  const Actor* viewer = filter.seen ? sim.find(owner) : nullptr;
  return viewer == nullptr || knows_of(sim, *viewer, actor.id);
}

bool rejects_as_dead(const Simulation& sim, const ActorFilter& filter, const Actor& actor) {
  return !filter.dead && !filter.names_actors && is_hidden_by_death(sim, actor, filter.tags);
}

}  // namespace gasworks::sim
