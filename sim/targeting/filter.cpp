#include "sim/targeting/filter.h"

#include <array>
#include <string_view>

#include "sim/actors/actor.h"
#include "sim/actors/death.h"
#include "sim/pack/parameters.h"

namespace gasworks::sim {

void ActorFilter::describe(Parameters& parameters) {
  static constexpr std::array<std::string_view, 3> kRelations{"any", "enemies", "allies"};
  parameters.add("filter.self", &self, "Whether the owner itself can be a target.");
  parameters.add_choice("filter.team", &team, kRelations, "Whose side a target must be on.");
  parameters.add("filter.tags", &tags, "A query that a target's tags must meet.")
      .used_as(Use::kTestsTag);
  parameters.add("filter.dead", &dead, "Whether the dead can be targets as well as the living.")
      .used_as(Use::kTakesDead);
}

bool ActorFilter::allows(const Simulation& sim, ActorId owner, Team owner_team,
                         const Actor& actor) const {
  const bool is_owner = actor.id == owner;
  if (is_owner && !self) return false;
  const bool is_ally = is_owner || (owner_team != 0 && actor.team == owner_team);
  if (team != Relation::kAny && is_ally != (team == Relation::kAllies)) return false;
  return tags.allows(actor.asc.tags) && !rejects_as_dead(sim, actor);
}

bool ActorFilter::rejects_as_dead(const Simulation& sim, const Actor& actor) const {
  return !dead && !names_actors && is_hidden_by_death(sim, actor, tags);
}

}  // namespace gasworks::sim
