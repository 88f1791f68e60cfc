#include "sim/rules/world/pawn_movement.h"

#include <algorithm>
#include <utility>

#include "sim/rules/abilities/tasks.h"
#include "sim/rules/actors/lifecycle.h"
#include "sim/rules/simulation.h"
#include "sim/rules/tags/owned_tags.h"
#include "sim/rules/targeting/targeting.h"
#include "sim/rules/world/bodies.h"
#include "sim/rules/world/match_actor.h"
#include "sim/rules/world/stance.h"
#include "sim/rules/world/world.h"
#include "sim/state/prices.h"

namespace gasworks::sim {
namespace {

// Below the level's lowest surface, in centimetres.
constexpr float kOutOfLevelDepth = 10'000;

bool has_fallen_out(const Simulation& sim, const Actor& actor) {
  return !actor.body.grounded && actor.body.position.z < sim.geometry().lowest() - kOutOfLevelDepth;
}

Vec2 heeded_move(const Pack& pack, const Actor& actor) {
  if (actor.move == Vec2{} || pack[actor.pawn].immobile_if.selects(actor.asc.tags)) return {};
  return actor.move / std::max(1.0F, glm::length(actor.move));
}

// By shares of the whole, so that the distance is exact however the ticks fall.
void carry_root_motion(const Pack& pack, const LevelGeometry& level, Actor& actor, Time until) {
  RootMotion& motion = actor.world.root_motion;
  const Time reached =
      std::clamp(until, motion.moved_until, std::max(motion.moved_until, motion.end));
  const Duration whole = motion.end - motion.start;
  const double share =
      whole > Duration::zero() ? to_seconds(reached - motion.moved_until) / to_seconds(whole) : 1;
  motion.moved_until = reached;
  actor.body = displace_body(level, movement_of(pack, actor), actor.body,
                             motion.offset * static_cast<float>(share));
}

// The pawn runs on if it is being told to, and otherwise stops dead.
void leave_root_motion(const Pack& pack, Actor& actor) {
  actor.world.root_motion = {};
  actor.body.velocity = {heeded_move(pack, actor) * top_speed_of(pack, actor), 0};
}

void notify_interrupted(Simulation& sim, Actor& actor, Handle task) {
  if (task != Handle::kNone) signal_task(sim, actor, task, {SignalKind::kInterrupted});
}

// How far from its centre any part of it can be, across the ground, by `until`.
float reach_by(const Simulation& sim, const Actor& actor, Time until) {
  const MovementSettings& settings = sim.pack()[actor.pawn].movement;
  const auto seconds = static_cast<float>(to_seconds(until - sim.now()));
  const float speed = glm::length(velocity_of(actor)) + settings.acceleration * seconds;
  return settings.capsule.radius + speed * seconds + 1;
}

// The level with the bodies that the pawn can reach in this move.
LevelGeometry geometry_for_move(Simulation& sim, const Actor& actor, Time until) {
  const Features& features = sim.game().features();
  LevelGeometry level = sim.geometry().borrowed();
  if ((!features.solid_boxes && !features.solid_capsules) ||
      sim.pack()[actor.pawn].body.shape != BodyRules::Shape::kCapsule) {
    return level;
  }
  const float reach = reach_by(sim, actor, until);
  const auto add_if_in_reach = [&](const Obstacle& body) {
    const Vec3 beside{Vec2(actor.body.position), body.hull.center.z};
    if (glm::distance(beside, closest_point_on_hull(beside, body.hull)) <= reach) level.add(body);
  };
  const LevelGeometry with_boxes = geometry_around(sim, actor);
  for (const Obstacle& box : with_boxes.bodies()) add_if_in_reach(box);
  sim.crowd.for_each_near(actor.body.position, reach, Crowd::kMostSolidNeighbours,
                          [&](const Crowd::Member& member) {
                            sim.work.spend(price::kNeighbour);
                            const Actor& other = sim.state.actors[member.actor.slot];
                            if (!blocks(sim, other, Blocked::kMovement, {actor.id, actor.team}))
                              return;
                            add_if_in_reach({hull_of(sim.pack(), sample_of_body(other)), other.id});
                          });
  return level;
}

// Its feet stay where they are, and it stands up only where there is room.
void take_stance(const Pack& pack, const LevelGeometry& level, Actor& actor) {
  const Pawn& pawn = pack[actor.pawn];
  const bool crouches = pawn.crouch.when.selects(actor.asc.tags);
  if (crouches == actor.world.crouched) return;
  const Capsule low = pawn.crouch.movement.capsule;
  const float drop = pawn.movement.capsule.half_height - low.half_height;
  if (!crouches && level.sweep_capsule(actor.body.position, low, {0, 0, 1}, 2 * drop)) return;
  actor.body.position.z += crouches ? -drop : drop;
  actor.world.crouched = crouches;
}

}  // namespace

float top_speed_of(const Pack& pack, const Actor& actor) {
  const Pawn& pawn = pack[actor.pawn];
  const AttributeValue* speed = pack.move_speed ? find_attribute(actor, pack.move_speed) : nullptr;
  const float upright = speed != nullptr
                            ? std::clamp(static_cast<float>(speed->current), 0.0F, kMaxSpeed)
                            : pawn.movement.speed;
  return actor.world.crouched ? upright * pawn.crouch.speed_share : upright;
}

Vec3 velocity_of(const Actor& actor) {
  const RootMotion& motion = actor.world.root_motion;
  if (motion.task == Handle::kNone) return actor.body.velocity;
  return motion.offset /
         static_cast<float>(to_seconds(std::max(motion.end - motion.start, kShortestPeriod)));
}

void gather_solid_pawns(Simulation& sim, Time until) {
  sim.crowd.clear();
  if (sim.game().features().solid_capsules) {
    for (const Actor& actor : sim.state.actors) {
      if (!actor.exists) continue;
      const BodyRules& body = sim.pack()[actor.pawn].body;
      if (body.blocks_movement && !body.is_box()) {
        sim.crowd.add({actor.id, actor.body.position, reach_by(sim, actor, until)});
      }
    }
  }
  sim.crowd.index();
}

void move_pawn(Simulation& sim, Actor& actor, Time until) {
  const Pack& pack = sim.pack();
  const LevelGeometry level = geometry_for_move(sim, actor, until);
  const bool was_near_body =
      std::exchange(actor.unreplicated.is_near_body, !level.bodies().empty());
  take_stance(pack, level, actor);
  Time from = sim.now();
  if (const RootMotion& motion = actor.world.root_motion; motion.task != Handle::kNone) {
    carry_root_motion(pack, level, actor, until);
    from = std::max(from, motion.moved_until);
    if (until >= motion.end) leave_root_motion(pack, actor);
  }

  const Vec2 move = heeded_move(pack, actor);
  const bool at_rest = actor.body.grounded && move == Vec2{} && actor.body.velocity == Vec3{};
  if (from < until && !at_rest) {
    actor.body = step_body(level, movement_of(pack, actor), actor.body, move,
                           top_speed_of(pack, actor), static_cast<float>(to_seconds(until - from)));
  } else if (at_rest && (was_near_body || actor.unreplicated.is_near_body)) {
    actor.body = steady_body(level, movement_of(pack, actor), actor.body);
  }
  if (actor.world.tagged_airborne == actor.body.grounded || has_fallen_out(sim, actor)) {
    schedule(sim, &actor, until, TimerKind::kLanding, Handle::kNone);
  }
}

void react_to_footing(Simulation& sim, Actor& actor) {
  const bool airborne = !actor.body.grounded;
  if (std::exchange(actor.world.tagged_airborne, airborne) != airborne) {
    set_tag_held(sim, actor, sim.pack().airborne_tag, airborne);
  }
}

void rescue_if_fallen_out(Simulation& sim, Actor& actor) {
  if (!sim.is_authority() || !has_fallen_out(sim, actor)) return;
  if (actor.world.summoner) {
    despawn_actor(sim, actor);
  } else {
    respawn_actor(sim, actor);
  }
}

void relocate(Simulation& sim, Actor& actor, const Body& body) {
  if (is_match_actor(sim.pack(), actor)) return;
  actor.body = body;
  ++actor.world.teleports;
  // Its way began elsewhere.
  actor.unreplicated.journey.planned_at = -kLongestDuration;
  record_position(sim, actor);
  react_to_footing(sim, actor);
}

void teleport(Simulation& sim, Actor& actor, Vec3 position) {
  relocate(sim, actor, place_body(sim.geometry(), movement_of(sim.pack(), actor), position));
}

void launch_pawn(Simulation& sim, Actor& actor, Vec3 velocity) {
  const Handle interrupted = std::exchange(actor.world.root_motion, {}).task;
  actor.body.velocity = velocity;
  if (velocity.z > 0) actor.body.grounded = false;
  notify_interrupted(sim, actor, interrupted);
  react_to_footing(sim, actor);
}

void start_root_motion(Simulation& sim, Actor& actor, const RootMotion& motion) {
  const Handle interrupted = std::exchange(actor.world.root_motion, motion).task;
  actor.body.velocity = {};
  notify_interrupted(sim, actor, interrupted);
}

void stop_root_motion(Simulation& sim, Actor& actor) {
  const Vec3 before = actor.body.position;
  carry_root_motion(sim.pack(), geometry_around(sim, actor), actor, sim.now());
  leave_root_motion(sim.pack(), actor);
  if (actor.body.position != before) record_position(sim, actor);
}

}  // namespace gasworks::sim
