// The world's part of the state: pawns' movement, projectiles, areas and the score.
#pragma once

#include <cstdint>
#include <vector>

#include "sim/core/ids.h"
#include "sim/core/time.h"
#include "sim/world/geometry/movement.h"

namespace gasworks::sim {

// Within an actor's slice.
struct PawnState {
  // Where it started, for a respawn on a level with no spawns.
  Vec3 home{};
  float home_yaw = 0;
  // Raised by each teleport and respawn, so that nobody places it between the two ends (rule D7).
  std::uint32_t teleports = 0;
  std::int32_t score = 0;
};

// Beside the actors.
struct WorldState {
  std::vector<std::int32_t> team_scores;
  bool ended = false;
};

}  // namespace gasworks::sim
