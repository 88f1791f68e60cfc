#include "sim/rules/world/pawn_movement.h"

#include <algorithm>
#include <utility>

#include "sim/rules/abilities/tasks.h"
#include "sim/rules/actors/lifecycle.h"
#include "sim/rules/simulation.h"
#include "sim/rules/tags/owned_tags.h"
#include "sim/rules/targeting/targeting.h"
#include "sim/rules/world/world.h"

namespace gasworks::sim {
namespace {

// Below the level's lowest surface, in centimetres.
constexpr float kOutOfLevelDepth = 10'000;

bool has_fallen_out(const Simulation& sim, const Actor& actor) {
  return !actor.body.grounded && actor.body.position.z < sim.geometry().lowest() - kOutOfLevelDepth;
}

float top_speed_of(const Pack& pack, const Actor& actor) {
  const AttributeValue* speed = pack.move_speed ? find_attribute(actor, pack.move_speed) : nullptr;
  return speed != nullptr ? std::clamp(static_cast<float>(speed->current), 0.0F, kMaxSpeed)
                          : pack[actor.pawn].movement.speed;
}

Vec2 heeded_move(const Pack& pack, const Actor& actor) {
  if (actor.move == Vec2{} || pack[actor.pawn].immobile_if.selects(actor.asc.tags)) return {};
  return actor.move / std::max(1.0F, glm::length(actor.move));
}

// By shares of the whole, so that the distance is exact however the ticks fall.
void carry_root_motion(const Simulation& sim, Actor& actor, Time until) {
  RootMotion& motion = actor.world.root_motion;
  const Time reached =
      std::clamp(until, motion.moved_until, std::max(motion.moved_until, motion.end));
  const Duration whole = motion.end - motion.start;
  const double share =
      whole > Duration::zero() ? to_seconds(reached - motion.moved_until) / to_seconds(whole) : 1;
  motion.moved_until = reached;
  actor.body = displace_body(sim.geometry(), sim.pack()[actor.pawn].movement, actor.body,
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

}  // namespace

void move_pawn(Simulation& sim, Actor& actor, Time until) {
  const Pack& pack = sim.pack();
  Time from = sim.now();
  if (const RootMotion& motion = actor.world.root_motion; motion.task != Handle::kNone) {
    carry_root_motion(sim, actor, until);
    from = std::max(from, motion.moved_until);
    if (until >= motion.end) leave_root_motion(pack, actor);
  }
  const Vec2 move = heeded_move(pack, actor);
  const bool at_rest = actor.body.grounded && move == Vec2{} && actor.body.velocity == Vec3{};
  if (from < until && !at_rest) {
    actor.body = step_body(sim.geometry(), pack[actor.pawn].movement, actor.body, move,
                           top_speed_of(pack, actor), static_cast<float>(to_seconds(until - from)));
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
  actor.body = body;
  ++actor.world.teleports;
  record_position(sim, actor);
  react_to_footing(sim, actor);
}

void teleport(Simulation& sim, Actor& actor, Vec3 position) {
  relocate(sim, actor, place_body(sim.geometry(), sim.pack()[actor.pawn].movement, position));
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
  carry_root_motion(sim, actor, sim.now());
  leave_root_motion(sim.pack(), actor);
  if (actor.body.position != before) record_position(sim, actor);
}

}  // namespace gasworks::sim
