#include "sim/rules/world/world.h"

#include <algorithm>

#include "sim/rules/actors/lifecycle.h"
#include "sim/rules/simulation.h"
#include "sim/rules/world/areas.h"
#include "sim/rules/world/bodies.h"
#include "sim/rules/world/capture_points.h"
#include "sim/rules/world/hazards.h"
#include "sim/rules/world/journeys.h"
#include "sim/rules/world/match_actor.h"
#include "sim/rules/world/pawn_movement.h"
#include "sim/rules/world/projectiles.h"
#include "sim/rules/world/score.h"
#include "sim/rules/world/stance.h"

namespace gasworks::sim {
namespace {

bool meet_pawns(const Hazards& hazards) {
  return !hazards.projectiles.empty() || !hazards.areas.empty();
}

bool has_hazards(const Actor& actor) { return actor.exists && meet_pawns(actor.world.hazards); }

// Who passes through an area is for the server to say: a client has no paths of the others.
void move_hazards(Simulation& sim, Actor* holder, Time until) {
  move_projectiles(sim, holder, until);
  if (sim.is_authority()) watch_areas(sim, holder);
}

}  // namespace

void begin_match(Simulation& sim) {
  const MatchRules& rules = sim.pack().match;
  sim.state.world.team_scores.assign(rules.teams, 0);
  if (rules.time_limit > Duration::zero()) {
    schedule(sim, nullptr, sim.now() + rules.time_limit, TimerKind::kMatchEnd, Handle::kNone);
  }
  add_level_areas(sim);
  if (!rules.actor) return spawn_level_actors(sim);
  // Its passives start once the level's actors are there.
  spawn_actor(sim, {.pawn = rules.actor, .position = {}},
              [&](Actor& /*match*/) { spawn_level_actors(sim); });
  if (!rules.capture_points.empty()) contest_capture_points(sim);
}

void spawn_level_actors(Simulation& sim) {
  for (const auto& [pawn, place] : sim.level().actors) {
    if (sim.work.exhausted()) return;
    spawn_actor(sim, {pawn, place.team, Control::kServer, place.at, place.yaw});
  }
}

void move_world(Simulation& sim, Time until) {
  auto& actors = sim.state.actors;
  const bool any_hazards =
      meet_pawns(sim.state.world.hazards) || std::any_of(actors.begin(), actors.end(), has_hazards);
  steer_walkers(sim);
  gather_solid_pawns(sim, until);
  sim.pawn_paths.clear();
  for (Actor& actor : actors) {
    if (!actor.exists) continue;
    const Vec3 from = actor.body.position;
    if (actor.control != Control::kProxy && !is_match_actor(sim.pack(), actor))
      move_pawn(sim, actor, until);
    if (!any_hazards || sim.pack()[actor.pawn].body.shape != BodyRules::Shape::kCapsule) continue;
    sim.pawn_paths.add(actor.id, movement_of(sim.pack(), actor).capsule, from, actor.body.position);
  }
  if (!any_hazards) return;
  sim.pawn_paths.index();
  for (Actor& actor : actors) {
    if (has_hazards(actor)) move_hazards(sim, &actor, until);
  }
  move_hazards(sim, nullptr, until);
}

void on_world_timer(Simulation& sim, Actor* owner, const Timer& timer) {
  switch (timer.kind) {
    case TimerKind::kLanding:
      react_to_footing(sim, *owner);
      rescue_if_fallen_out(sim, *owner);
      break;
    case TimerKind::kLifetime:
      despawn_actor(sim, *owner);
      break;
    case TimerKind::kProjectile:
      detonate_projectile(sim, owner, timer.handle);
      break;
    case TimerKind::kArea:
      wake_area(sim, owner, timer.handle);
      break;
    case TimerKind::kAreaVisits:
      act_on_visits(sim, owner, timer.handle);
      break;
    case TimerKind::kMatchEnd:
      reach_limit(sim, MatchResult::Reason::kTimeLimit);
      break;
    case TimerKind::kCapturePoints:
      contest_capture_points(sim);
      break;
    default:
      break;
  }
}

void on_despawn(Simulation& sim, const Actor& actor) {
  if (!sim.is_authority()) return;
  remove_player(sim, actor);
  remove_barrier(sim, actor);
  if (actor.pawn == sim.pack().drop) std::erase(sim.state.world.drops, actor.id);
  orphan_hazards(sim, actor);
  for (const ActorId id : actor.unreplicated.summons) {
    Actor* summon = sim.find(id);
    if (summon != nullptr && summon->world.summoner == actor.id && !summon->world.outlives)
      despawn_actor(sim, *summon);
  }
  if (Actor* summoner = sim.find(actor.world.summoner)) {
    sim.work.spend(summoner->unreplicated.summons.size());
    std::erase(summoner->unreplicated.summons, actor.id);
  }
}

}  // namespace gasworks::sim
