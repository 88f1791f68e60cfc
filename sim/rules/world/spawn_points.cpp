// Which team a newcomer joins, and where a pawn enters the level.

#include <algorithm>

#include "sim/rules/actors/lifecycle.h"
#include "sim/rules/simulation.h"
#include "sim/rules/world/world.h"
#include "sim/state/prices.h"

namespace gasworks::sim {
namespace {

void note_occupancy(Simulation& sim) {
  sim.work.spend((price::kVisit + price::kGridEntry) * sim.state.actors.size());
  sim.occupancy.clear();
  for (const Actor& actor : sim.state.actors) {
    if (!actor.exists || sim.pack().is_built_in(actor.pawn)) continue;
    sim.occupancy.add(has_chosen_spawn(actor) ? actor.world.home : actor.body.position);
  }
  sim.occupancy.index();
}

}  // namespace

// The one furthest from everybody, which needs no luck and keeps newcomers out of fights.
const SpawnPoint* choose_spawn(Simulation& sim, Team team) {
  note_occupancy(sim);
  // A level made for teams also serves a match that has none.
  const bool any_will_do = team == 0 && sim.pack().match.teams == 0;
  const SpawnPoint* best = nullptr;
  float most_room = -1;
  for (const SpawnPoint& spawn : sim.level().spawns) {
    if (!any_will_do && spawn.team != 0 && spawn.team != team) continue;
    sim.work.spend(price::kCandidate);
    const float room = sim.occupancy.room_beyond(spawn.at, most_room);
    if (room <= most_room) continue;
    best = &spawn;
    most_room = room;
  }
  return best;
}

Team choose_team(const Simulation& sim) {
  std::vector<int> players(sim.pack().match.teams);
  if (players.empty()) return 0;
  for (const Actor& actor : sim.state.actors) {
    const bool counts =
        actor.exists && actor.control == Control::kClient && !actor.unreplicated.despawning;
    if (counts && actor.team >= 1 && actor.team <= players.size()) ++players[actor.team - 1];
  }
  return static_cast<Team>(std::ranges::min_element(players) - players.begin() + 1);
}

}  // namespace gasworks::sim
