#include "sim/rules/world/bodies.h"

#include <algorithm>
#include <cmath>

#include "sim/rules/simulation.h"
#include "sim/rules/world/stance.h"
#include "sim/state/prices.h"

namespace gasworks::sim {
namespace {

// A client shows tags as soon as it has them, and so up to this far ahead of its view.
constexpr Duration kTagsLeadView{100'000};

bool is_solid(const Simulation& sim, const Actor& actor) {
  const Pawn& pawn = sim.pack()[actor.pawn];
  return pawn.body.solid_if.allows(actor.asc.tags) &&
         !sim.game().mortality().is_dead(pawn, actor.asc.tags);
}

bool stops(const BodyRules& rules, Blocked what) {
  if (what == Blocked::kShots) return rules.blocks_shots;
  return what == Blocked::kSight ? rules.blocks_sight : rules.blocks_movement;
}

bool is_against(const BodyRules& rules, const BodySample& body, Passer passer) {
  using Relation = ActorFilter::Relation;
  if (body.actor == passer.actor) return false;
  const bool is_ally = (body.team != 0 && body.team == passer.team) ||
                       (body.summoner && body.summoner == passer.actor);
  return rules.against == Relation::kAny || is_ally == (rules.against == Relation::kAllies);
}

std::optional<BodySample> recorded_body(const Simulation& sim, ActorId id, Tick tick) {
  const PositionHistory& history = sim.state.history;
  if (tick >= history.log().newest) {
    const Actor* actor = sim.find(id);
    const bool stands =
        actor != nullptr && sim.pack()[actor->pawn].body.blocks_shots && is_solid(sim, *actor);
    return stands ? std::optional(sample_of_body(*actor)) : std::nullopt;
  }
  const std::span<const BodySample> bodies = history.bodies_at(tick);
  const auto found = std::ranges::lower_bound(bodies, id, {}, &BodySample::actor);
  return found != bodies.end() && found->actor == id ? std::optional(*found) : std::nullopt;
}

LevelGeometry level_with_barriers(const Simulation& sim, Blocked what, Passer passer) {
  LevelGeometry geometry = sim.geometry().borrowed();
  for (const ActorId id : sim.state.world.barriers) {
    const Actor* actor = sim.find(id);
    if (actor == nullptr || !blocks(sim, *actor, what, passer)) continue;
    const BodyRules& rules = sim.pack()[actor->pawn].body;
    // A capsule keeps out only those who walk into it.
    if (what == Blocked::kMovement && !rules.is_box()) continue;
    geometry.add({hull_of(sim.pack(), sample_of_body(*actor)), id, !rules.blocks_movement});
  }
  return geometry;
}

}  // namespace

BodySample sample_of_body(const Actor& actor) {
  return {.actor = actor.id,
          .summoner = actor.world.summoner,
          .pawn = actor.pawn,
          .team = actor.team,
          .crouched = actor.world.crouched,
          .teleports = actor.world.teleports,
          .position = actor.body.position,
          .yaw = actor.aim.yaw};
}

// It is placed only as exactly as clients are told, so that they predict it to the bit.
Hull hull_of(const Pack& pack, const BodySample& body) {
  constexpr float kStepsPerDegree = 10;
  const Pawn& pawn = pack[body.pawn];
  const Vec3 center = glm::round(body.position);
  if (!pawn.body.is_box()) return Hull::of(center, movement_of(pawn, body.crouched).capsule);
  const float steps = std::fmod(std::round(body.yaw * kStepsPerDegree), 360 * kStepsPerDegree);
  const float yaw = (steps < 0 ? steps + 360 * kStepsPerDegree : steps) / kStepsPerDegree;
  return {center, pawn.body.half_extent, 0, Vec2(forward_of({yaw, 0}))};
}

bool blocks(const Simulation& sim, const Actor& actor, Blocked what, Passer passer) {
  const BodyRules& rules = sim.pack()[actor.pawn].body;
  return stops(rules, what) && is_against(rules, sample_of_body(actor), passer) &&
         is_solid(sim, actor);
}

LevelGeometry geometry_for(Simulation& sim, Blocked what, Passer passer) {
  sim.work.spend(price::kBody * sim.state.world.barriers.size());
  return level_with_barriers(sim, what, passer);
}

LevelGeometry geometry_in_sight_of(const Simulation& sim, const Actor& viewer) {
  return level_with_barriers(sim, Blocked::kSight, {viewer.id, viewer.team});
}

LevelGeometry geometry_seen_by(Simulation& sim, Passer passer, const Moment& view) {
  const PositionHistory& history = sim.state.history;
  if (view.earlier >= history.log().newest) return geometry_for(sim, Blocked::kShots, passer);
  const auto lead = static_cast<Tick>(kTagsLeadView.count() * sim.options().tick_rate / 1'000'000);
  LevelGeometry geometry = sim.geometry().borrowed();
  for (const BodySample& then : history.bodies_at(view.earlier)) {
    sim.work.spend(price::kCandidate);
    if (!is_against(sim.pack()[then.pawn].body, then, passer) ||
        !recorded_body(sim, then.actor, view.later + lead)) {
      continue;
    }
    geometry.add({hull_of(sim.pack(), body_at(sim, then.actor, view).value_or(then)), then.actor});
  }
  return geometry;
}

LevelGeometry geometry_around(Simulation& sim, const Actor& mover) {
  const bool meets_bodies = sim.game().features().solid_boxes &&
                            sim.pack()[mover.pawn].body.shape == BodyRules::Shape::kCapsule;
  return meets_bodies ? geometry_for(sim, Blocked::kMovement, {mover.id, mover.team})
                      : sim.geometry().borrowed();
}

std::optional<BodySample> body_at(const Simulation& sim, ActorId actor, const Moment& view) {
  std::optional<BodySample> body = recorded_body(sim, actor, view.earlier);
  const std::optional<BodySample> later = recorded_body(sim, actor, view.later);
  if (body && later && body->teleports == later->teleports) {
    body->position += (later->position - body->position) * view.share;
    body->yaw += std::remainder(later->yaw - body->yaw, 360.0F) * view.share;
  }
  return body;
}

void add_barrier(Simulation& sim, const Actor& actor) {
  if (!sim.pack()[actor.pawn].body.is_barrier()) return;
  std::vector<ActorId>& barriers = sim.state.world.barriers;
  barriers.insert(std::ranges::lower_bound(barriers, actor.id), actor.id);
}

void remove_barrier(Simulation& sim, const Actor& actor) {
  if (sim.pack()[actor.pawn].body.is_barrier()) std::erase(sim.state.world.barriers, actor.id);
}

void record_bodies(Simulation& sim) {
  if (sim.state.history.empty()) return;
  for (const ActorId id : sim.state.world.barriers) {
    if (const auto body = recorded_body(sim, id, sim.state.history.log().newest)) {
      sim.state.history.record(*body);
    }
  }
}

}  // namespace gasworks::sim
