#include "sim/rules/world/journeys.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "sim/rules/simulation.h"
#include "sim/rules/world/bodies.h"
#include "sim/rules/world/pawn_movement.h"
#include "sim/rules/world/stance.h"
#include "sim/state/prices.h"

namespace gasworks::sim {
namespace {

using Phase = Journey::Phase;

// By then a door may have moved, or a crowd have pushed it off its way.
constexpr Duration kWayLasts{1'000'000};
// A way serves for a goal that has moved by this share of its distance.
constexpr float kGoalDrift = 0.1F;
constexpr float kSlowestTurn = 0.2F;
// How hard a pawn makes for the line that it has strayed from, for each radius that it has.
constexpr float kPullToLine = 0.6F;
// One that has arrived steps aside only if it is pushed harder than this.
constexpr float kLeastPush = 0.15F;
// A solid walker starts to give way at this many times the distance at which it would touch.
constexpr float kElbowRoom = 1.3F;
constexpr float kHardestPush = 2;
constexpr float kNotWalking = std::numeric_limits<float>::max();

Vec2 heading_of(Vec2 offset) {
  const float length = glm::length(offset);
  return length > 0 ? offset / length : Vec2{};
}

void plan(Simulation& sim, Actor& actor) {
  Journey& journey = actor.unreplicated.journey;
  const Vec3 feet = feet_of(sim.pack(), actor);
  Way way{.corners = {journey.goal}};
  if (const Pathfinder* pathfinder = sim.game().pathfinder(sim.options().level)) {
    way = pathfinder->find_way(sim.pack()[actor.pawn].movement, feet, journey.goal,
                               geometry_around(sim, actor).bodies());
  }
  if (way.effort > 0) sim.work.spend(price::kWay + price::kPolygon * way.effort);
  const Vec3 end = way.corners.empty() ? feet : way.corners.back();
  journey.corners.assign(way.corners.rbegin(), way.corners.rend());
  journey.goes_on = way.goes_on;
  journey.has_way =
      way.arrives || (!way.goes_on && glm::distance(end, journey.goal) <= journey.stop_within);
  journey.planned_at = sim.now();
  journey.planned_for = journey.goal;
  journey.leg_start = feet;
}

// Each pawn waits a little longer than the last, so that a wave does not ask all in one tick.
bool is_way_old(const Simulation& sim, const Actor& actor) {
  constexpr int kTurns = 16;
  const Duration wait = kWayLasts + kWayLasts * (actor.id.slot % kTurns) / (2 * kTurns);
  return sim.now() - actor.unreplicated.journey.planned_at >= wait;
}

bool head_for(Simulation& sim, Actor& actor, Vec3 goal, float stop_within) {
  Journey& journey = actor.unreplicated.journey;
  const float drift = glm::distance(goal, journey.planned_for);
  const bool has_plan = journey.phase != Phase::kNone && !is_way_old(sim, actor) &&
                        drift <= kGoalDrift * glm::distance(goal, actor.body.position);
  journey.phase = Phase::kWalking;
  journey.goal = goal;
  journey.stop_within = stop_within;
  if (!has_plan) {
    plan(sim, actor);
  } else if (journey.has_way && !journey.goes_on && !journey.corners.empty()) {
    journey.corners.front() = goal;
  }
  return journey.has_way;
}

bool head_for_route_point(Simulation& sim, Actor& actor) {
  Journey& journey = actor.unreplicated.journey;
  const Route* route = find_by(sim.level().routes, &Route::name, journey.route);
  if (route == nullptr || route->points.empty()) return false;
  if (journey.route_point >= route->points.size()) {
    journey.route_point = journey.loops ? 0 : route->points.size() - 1;
  }
  // Room for several at once.
  const float near_enough = 3 * sim.pack()[actor.pawn].movement.capsule.radius;
  return head_for(sim, actor, route->points[journey.route_point], near_enough);
}

bool has_arrived(Simulation& sim, const Actor& actor, Vec3 feet) {
  const Journey& journey = actor.unreplicated.journey;
  if (glm::distance(Vec2(feet), Vec2(journey.goal)) > journey.stop_within) return false;
  if (journey.corners.size() <= 1 && journey.has_way) return true;
  // Not on the other side of a wall, but across a pit will do.
  sim.work.spend(price::kRay);
  const Vec3 eyes = eyes_of(sim.pack(), actor);
  return sim.geometry().line_of_sight(eyes, journey.goal + Vec3{0, 0, eyes.z - feet.z});
}

void pass_corners(Journey& journey, Vec3 feet, float radius) {
  while (!journey.corners.empty()) {
    const Vec3 corner = journey.corners.back();
    const Vec2 left(corner - feet);
    const bool is_last = journey.corners.size() == 1 && !journey.goes_on;
    if (is_last && journey.has_way) return;
    const bool is_past = glm::dot(left, Vec2(corner - journey.leg_start)) <= 0;
    if (glm::length(left) > (is_past ? 2 * radius : radius / 3)) return;
    journey.leg_start = corner;
    journey.corners.pop_back();
  }
}

// Along its leg, and no faster than it can take the next corner.
Vec2 move_along_way(const Simulation& sim, const Actor& actor, Vec3 feet) {
  const Journey& journey = actor.unreplicated.journey;
  const MovementSettings& settings = sim.pack()[actor.pawn].movement;
  const float speed = top_speed_of(sim.pack(), actor);
  const Vec2 corner(journey.corners.back());
  const Vec2 left = corner - Vec2(feet);
  const std::size_t count = journey.corners.size();
  if (count == 1 && journey.has_way) return heading_of(left);

  const Vec2 leg = heading_of(corner - Vec2(journey.leg_start));
  const Vec2 next = count > 1 ? heading_of(Vec2(journey.corners[count - 2]) - corner) : Vec2{};
  const float straightness = std::max(glm::dot(leg, next), 0.0F);
  const float at_corner =
      speed * std::max(straightness * straightness * straightness, kSlowestTurn);
  // It starts to slow a tick's travel early, as it is asked only so often.
  const float room =
      std::max(glm::length(left) - speed / static_cast<float>(sim.options().tick_rate), 0.0F);
  const float most = std::sqrt(at_corner * at_corner + 2 * settings.acceleration * room);
  const Vec2 to_line = (left - leg * glm::dot(left, leg)) / settings.capsule.radius;
  const Vec2 pull = to_line * (kPullToLine / std::max(1.0F, glm::length(to_line)));
  return heading_of(heading_of(left) + pull) * (speed > most ? most / speed : 1);
}

Vec2 wanted_move(Simulation& sim, Actor& actor) {
  Journey& journey = actor.unreplicated.journey;
  const Vec3 feet = feet_of(sim.pack(), actor);
  if (journey.phase == Phase::kWalking && has_arrived(sim, actor, feet)) {
    journey.phase = Phase::kArrived;
    const Route* route =
        journey.is_on_route ? find_by(sim.level().routes, &Route::name, journey.route) : nullptr;
    if (route != nullptr && (journey.loops || journey.route_point + 1 < route->points.size())) {
      ++journey.route_point;
      head_for_route_point(sim, actor);
    }
  }
  if (journey.phase != Phase::kWalking) return {};
  const float radius = sim.pack()[actor.pawn].movement.capsule.radius;
  pass_corners(journey, feet, radius);
  if (is_way_old(sim, actor) || (journey.corners.empty() && journey.goes_on)) plan(sim, actor);
  return journey.corners.empty() ? Vec2{} : move_along_way(sim, actor, feet);
}

float way_left_for(const Actor& actor) {
  const Journey& journey = actor.unreplicated.journey;
  if (journey.phase != Phase::kWalking) return kNotWalking;
  float length = 0;
  Vec2 from(actor.body.position);
  for (auto corner = journey.corners.rbegin(); corner != journey.corners.rend(); ++corner) {
    length += glm::distance(std::exchange(from, Vec2(*corner)), Vec2(*corner));
  }
  return length;
}

// Solid pawns that all press on would wedge in a doorway. So they give way in one order, and by
// the time that two touch, the push outweighs any wish to go on.
float push_to_give_way(const Crowd::Member& self, const Crowd::Member& other, float spacing) {
  if (std::pair(self.way_left, self.actor) < std::pair(other.way_left, other.actor)) return 0;
  return kHardestPush * std::clamp((kElbowRoom - spacing) / (kElbowRoom - 1), 0.0F, 1.0F);
}

// Away from the walkers that it overlaps, by 1 for each that stands on the same spot.
Vec2 push_of_crowd(Simulation& sim, const Crowd::Member& self, const Pawn& pawn) {
  const bool is_solid = pawn.body.blocks_movement;
  Vec2 push{};
  const float reach = is_solid ? self.reach * (2 * kElbowRoom - 1) : self.reach;
  // Those that can overlap may be in a heap of any size, and a few of it are push enough.
  constexpr std::size_t kMostOverlapping = 8;
  sim.crowd.for_each_near(
      self.position, reach, is_solid ? Crowd::kMostSolidNeighbours : kMostOverlapping,
      [&](const Crowd::Member& other) {
        sim.work.spend(price::kNeighbour);
        const Vec3 apart = self.position - other.position;
        if (other.actor == self.actor || std::abs(apart.z) > pawn.movement.capsule.half_height)
          return;
        const float distance = glm::length(Vec2(apart));
        const float spacing = distance / (self.reach + other.reach);
        const float strength = is_solid && other.way_left != kNotWalking
                                   ? push_to_give_way(self, other, spacing)
                                   : 1 - spacing;
        if (strength <= 0) return;
        constexpr float kGoldenAngle = 137.5F;
        const Vec2 away =
            distance > 0
                ? Vec2(apart) / distance
                : Vec2(forward_of({kGoldenAngle * static_cast<float>(self.actor.slot), 0}));
        push += away * strength;
      });
  return push / std::max(1.0F, glm::length(push) / (is_solid ? kHardestPush : 1));
}

}  // namespace

bool walk_to(Simulation& sim, Actor& actor, Vec3 goal, float stop_within) {
  actor.unreplicated.journey.is_on_route = false;
  return head_for(sim, actor, goal, stop_within);
}

bool follow_route(Simulation& sim, Actor& actor, NameId route, bool loops) {
  Journey& journey = actor.unreplicated.journey;
  if (std::exchange(journey.route, route) != route) journey.route_point = 0;
  journey.loops = loops;
  journey.is_on_route = true;
  return head_for_route_point(sim, actor);
}

void stop_walking(Actor& actor) {
  actor.unreplicated.journey.phase = Phase::kNone;
  actor.move = {};
}

void steer_walkers(Simulation& sim) {
  if (!sim.game().features().walkers || !sim.is_authority()) return;
  Crowd& crowd = sim.crowd;
  crowd.clear();
  for (const Actor& actor : sim.state.actors) {
    if (!actor.exists || actor.unreplicated.journey.phase == Phase::kNone) continue;
    crowd.add({actor.id, actor.body.position, sim.pack()[actor.pawn].movement.capsule.radius,
               way_left_for(actor)});
  }
  crowd.index();
  for (const Crowd::Member& member : crowd.members()) {
    if (sim.work.exhausted()) return;
    Actor& actor = sim.state.actors[member.actor.slot];
    const Vec2 wanted = wanted_move(sim, actor);
    const Vec2 push = push_of_crowd(sim, member, sim.pack()[actor.pawn]);
    const Vec2 move = wanted == Vec2{} && glm::length(push) < kLeastPush ? Vec2{} : wanted + push;
    actor.move = move / std::max(1.0F, glm::length(move));
  }
}

}  // namespace gasworks::sim
