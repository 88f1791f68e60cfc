// The world's part of the state: pawns' movement, projectiles, areas and the score.
#pragma once

#include <cstdint>
#include <vector>

#include "sim/core/ids.h"
#include "sim/core/time.h"
#include "sim/geometry/movement.h"
#include "sim/pack/level.h"
#include "sim/state/container_spec.h"

namespace gasworks::sim {

// Kept apart from its task, so that a client can follow one whose ability it is not shown.
struct RootMotion {
  // None while there is no root motion.
  Handle task = Handle::kNone;
  Vec3 offset{};
  Time start{};
  Time end{};
  // The part of it up to this time has been carried out.
  Time moved_until{};
};

// What a projectile or an area delivers, and on whose behalf.
struct Payload {
  // No id for a level's own area. The owner may have gone.
  ActorId owner;
  Team team = 0;
  AbilityId ability;
  PredictionKey key = 0;
  // The step that made it, which holds its filter.
  StepId step;
  ContainerSpec spec;
};

struct Projectile {
  enum class Phase : std::uint8_t {
    kFlying,
    kResting,
    // It has struck or its fuse has run out, at a time within this tick that is yet to fire.
    kDetonating,
    // Its range or time has run out, and only those that it pierced in this tick are left to hit.
    kSpent,
  };

  Handle handle = Handle::kNone;
  Phase phase = Phase::kFlying;
  Vec3 position{};
  Vec3 velocity{};
  // When it was at `position`.
  Time flown_until{};
  // It goes off then if it has a fuse, and otherwise just goes.
  Time expires{};
  bool fused = false;
  float travelled = 0;
  float range = 0;
  float radius = 0;
  float gravity = 0;
  float bounce = 0;
  float homing_degrees_per_second = 0;
  float explosion_radius = 0;
  ActorId homing_target;
  // How many actors it may pass through in all, those that it has, and those of this tick.
  std::uint32_t pierce = 0;
  List<ActorId, 4> pierced;
  List<Hit, 1> piercings;
  // For kDetonating. It names no actor if the level or the fuse was the cause.
  Hit impact;
  Payload payload;
};

// An actor that an area has touched in its present period (rule H3).
struct Visit {
  ActorId actor;
  // Where its centre was then.
  Vec3 at{};
  bool inside = true;
  // The area has not acted on it since it came in.
  bool owed = true;
  // The area has acted on it between two pulses, which it does no more than once.
  bool served = false;
};

struct Area {
  Handle handle = Handle::kNone;
  Vec3 center{};
  // For a level's box, that of the circle within it.
  float radius = 0;
  // Zero if it acts only once.
  Duration period{};
  Time next_pulse{};
  Time ends = kNever;
  // Its place in Level::areas, or -1 if an ability made it.
  std::int32_t level_area = -1;
  // A pickup that was taken, and is not to be shown until it is back.
  bool hidden = false;
  // Its delay is over.
  bool armed = false;
  // In order of actor. Only the server keeps them.
  List<Visit, 4> visits;
  Payload payload;
};

// An actor holds those that it made, so that its client predicts them (rule P2). The match holds
// the level's, and those whose owner has gone. A handle is unique within one holder. Oldest first.
struct Hazards {
  std::vector<Projectile> projectiles;
  std::vector<Area> areas;
};

// Within an actor's slice.
struct PawnState {
  // Where it started, until a spawn point is chosen for its next respawn.
  Vec3 home{};
  float home_yaw = 0;
  // Raised by each teleport, blink and respawn, so that nobody places it between the two ends
  // (rule D7).
  std::uint32_t teleports = 0;
  // Tells one of its lives from the next (rule L4).
  std::uint32_t respawns = 0;
  std::int32_t score = 0;
  // Whether it has been given State.Airborne, which follows the body by up to a tick's timers.
  bool tagged_airborne = false;
  bool crouched = false;
  RootMotion root_motion;
  // For a pawn that `spawn_pawn` made.
  ActorId summoner;
  Time summoned_at{};
  // It stays when its summoner goes.
  bool outlives = false;
  // A player's pawn, or one that stands for it in a scenario.
  bool is_player = false;
  // The pawn whose bag it has, if it has since become another.
  PawnId bag_of;
  List<Place, 1> remembered_places;
  Hazards hazards;
};

// Where a pawn of the server's has been sent (rule N1).
struct Journey {
  enum class Phase : std::uint8_t { kNone, kWalking, kArrived };

  Phase phase = Phase::kNone;
  // On the ground.
  Vec3 goal{};
  float stop_within = 0;

  // The way that was found, last corner first, and when and for what goal.
  std::vector<Vec3> corners;
  bool goes_on = false;
  bool has_way = true;
  Time planned_at{};
  Vec3 planned_for{};
  // Of the leg that it is on.
  Vec3 leg_start{};

  // The route that it last followed, and the point that comes next. It takes them up again after a
  // chase.
  NameId route;
  std::uint32_t route_point = 0;
  bool loops = false;
  bool is_on_route = false;
};

// With no winner of either kind, it is a draw.
struct MatchResult {
  enum class Reason : std::uint8_t { kScoreLimit, kTimeLimit, kRules };

  Reason reason = Reason::kScoreLimit;
  // In a match with teams.
  Team winning_team = 0;
  // In a match without.
  ActorId winner;
};

// An effect that another actor put on a pawn whose player has since left (rule B14).
struct EffectOnAbsent {
  ActorId actor;
  Handle handle = Handle::kNone;
  EffectId effect;
  bool removed = false;
};

struct PlayerSeat {
  ActorId actor;
  Team team = 0;
};

// Beside the actors.
struct WorldState {
  // Team 1 is first.
  std::vector<std::int32_t> team_scores;
  // The simulation can run on after it, but scores no longer change.
  bool ended = false;
  MatchResult result;
  Hazards hazards;
  std::uint32_t handles = 0;
  // Oldest first.
  std::vector<EffectOnAbsent> effects_on_absent;
  // The actors whose bodies are barriers, solid or not, in order of slot.
  std::vector<ActorId> barriers;
  // In order of joining. A client has them from the scoreboard.
  std::vector<PlayerSeat> players;
  // The items on the ground, oldest first.
  std::vector<ActorId> drops;
};

}  // namespace gasworks::sim
