// Which team a newcomer joins, and where a pawn enters the level.

#include <algorithm>
#include <limits>

#include "sim/actors/lifecycle.h"
#include "sim/simulation.h"
#include "sim/world/world.h"

namespace gasworks::sim {
namespace {

float squared_room_around(const Simulation& sim, Vec3 point) {
  float room = std::numeric_limits<float>::max();
  for (const Actor& actor : sim.state.actors) {
    const Vec3 apart = (has_chosen_spawn(actor) ? actor.world.home : actor.body.position) - point;
    if (actor.exists) room = std::min(room, glm::dot(apart, apart));
  }
  return room;
}

}  // namespace

// The one furthest from everybody, which needs no luck and keeps newcomers out of fights.
const SpawnPoint* choose_spawn(const Simulation& sim, Team team) {
  // A level made for teams also serves a match that has none.
  const bool any_will_do = team == 0 && sim.pack().match.teams == 0;
  const SpawnPoint* best = nullptr;
  float most_room = -1;
  for (const SpawnPoint& spawn : sim.level().spawns) {
    if (!any_will_do && spawn.team != 0 && spawn.team != team) continue;
    const float room = squared_room_around(sim, spawn.at);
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
