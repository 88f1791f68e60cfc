#include "sim/actors/death.h"

#include "sim/simulation.h"

namespace gasworks::sim {

bool is_death(const Simulation& sim, const AttributeDepleted& event) {
  const Pack& pack = sim.pack();
  const TagId tag = pack[event.attribute].rules.tag_at_min;
  if (!tag) return false;
  if (tag_matches(pack.tags, tag, sim.game().find_tag("State.Dead"))) return true;
  const Actor* actor = sim.find(event.actor);
  if (actor == nullptr) return false;
  const TagQuery& respawns_when = pack[actor->pawn].respawn.when;
  return !respawns_when.empty() &&
         respawns_when.holds_for([&](TagId wanted) { return tag_matches(pack.tags, tag, wanted); });
}

}  // namespace gasworks::sim
