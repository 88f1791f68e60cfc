// Levels and the rules of a match, as a pack defines them.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "sim/core/ids.h"
#include "sim/core/time.h"
#include "sim/world/geometry/level_shape.h"

namespace gasworks::sim {

struct SpawnPoint {
  Vec3 at{};
  float yaw = 0;
  // Zero is for anyone.
  Team team = 0;
};

struct LevelActor {
  PawnId pawn;
  SpawnPoint place;
};

struct Level {
  std::string name;
  LevelShape shape;
  std::vector<SpawnPoint> spawns;
  std::vector<LevelActor> actors;
};

// Zero is no teams, or no limit.
struct MatchRules {
  PawnId pawn;
  // None is a bare floor.
  LevelId level;
  std::int32_t max_players = 10;
  Team teams = 0;
  Duration time_limit{};
  std::int32_t score_limit = 0;
};

}  // namespace gasworks::sim
