// Levels and the rules of a match, as a pack defines them.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "sim/core/ids.h"
#include "sim/core/time.h"
#include "sim/geometry/level_shape.h"
#include "sim/pack/formula.h"
#include "sim/pack/tag_query.h"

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

// Lava, a healing pool or a pickup. Its effects have no source.
struct LevelArea {
  Vec3 at{};
  // A sphere; or with no radius, a box along the axes.
  float radius = 0;
  Vec3 half_extent{};
  std::vector<EffectId> effects;
  float level = 1;
  Duration period{500'000};
  // Above zero it is a pickup: it goes to the nearest actor inside that one of its effects applies
  // to, and is back after this long.
  Duration respawn{};
  // It acts only on this team, unless that is zero, and on actors whose tags `tags` allows.
  Team team = 0;
  TagQuery tags;
};

// Points on the ground.
struct Place {
  NameId name;
  Vec3 at{};
};

struct Route {
  NameId name;
  std::vector<Vec3> points;
};

struct Level {
  std::string name;
  LevelShape shape;
  std::vector<SpawnPoint> spawns;
  std::vector<LevelActor> actors;
  std::vector<LevelArea> areas;
  std::vector<Place> places;
  std::vector<Route> routes;
};

// Rule V1.
struct FogRules {
  // Whose eyes a player has. With kNone, walls and smoke hide nobody.
  enum class Vision : std::uint8_t { kTeam, kPlayer, kNone };

  Vision vision = Vision::kTeam;
  // Zero is any distance.
  float radius = 0;
};

// Rule O4. It is at the level's place of its name, and its state is the match's attributes.
struct CapturePoint {
  NameId name;
  float radius = 0;
  Duration takes{};
  // Over the match's tags.
  TagQuery open_if;
  AttributeId owner;
  AttributeId claimant;
  AttributeId progress;
  AttributeId contested;
};

// What the match is told of (rule O2).
struct MatchEvents {
  TagId joined;
  TagId left;
  TagId returned;
  TagId kill;
  TagId captured;
  TagId time_limit;
  TagId score_limit;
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
  FogRules fog;
  // Whether a death counts as a kill. The source is the killer.
  Formula kill_if = formula_default(1);
  // The pawn of the match's own actor, if the pack gives it anything (rule O1).
  PawnId actor;
  MatchEvents events;
  std::vector<CapturePoint> capture_points;
};

}  // namespace gasworks::sim
