#include "sim/rules/world/perception.h"

#include <algorithm>

#include "sim/rules/simulation.h"
#include "sim/rules/world/bodies.h"
#include "sim/rules/world/stance.h"
#include "sim/state/prices.h"

namespace gasworks::sim {
namespace {

bool has_true_sight_of(const Simulation& sim, const Actor& seer, const Actor& actor) {
  const Pawn& pawn = sim.pack()[seer.pawn];
  const TrueSight& sight = pawn.true_sight;
  return sight.given && sight.when.allows(seer.asc.tags) &&
         (sight.radius == 0 ||
          glm::distance(seer.body.position, actor.body.position) <= sight.radius) &&
         !sim.game().mortality().is_dead(pawn, seer.asc.tags);
}

// A body that stops shots too is left to the query, which may be looking into the past.
bool is_in_smoke(Simulation& sim, const Actor& viewer, const Actor& actor) {
  if (sim.state.world.barriers.empty()) return false;
  const LevelGeometry geometry = geometry_for(sim, Blocked::kSight, {viewer.id, viewer.team});
  const Vec3 eyes = eyes_of(sim.pack(), viewer);
  const auto is_screened = [&](Vec3 point) {
    const float length = glm::distance(eyes, point);
    return length > 0 && std::ranges::any_of(geometry.bodies(), [&](const Obstacle& body) {
             const auto holds = [&](Vec3 at) { return closest_point_on_hull(at, body.hull) == at; };
             return body.actor != actor.id &&
                    !blocks(sim, *sim.find(body.actor), Blocked::kShots,
                            {viewer.id, viewer.team}) &&
                    !(holds(eyes) && holds(point)) &&
                    blocks_sight({{eyes}, 0, (point - eyes) / length, length}, body.hull);
           });
  };
  return is_screened(actor.body.position) && is_screened(eyes_of(sim.pack(), actor));
}

bool perceives(Simulation& sim, const Actor& viewer, ActorId id) {
  const Actor* actor = sim.find(id);
  if (actor == nullptr) return false;
  // A client has only those that it was sent.
  if (!sim.game().features().concealment || !sim.is_authority() || is_friend_of(viewer, *actor)) {
    return true;
  }
  if (sim.game().features().true_sight &&
      sim.pack()[actor->pawn].hidden_if.selects(actor->asc.tags)) {
    sim.work.spend(price::kBody * sim.state.actors.size());
  }
  return !is_hidden_by_stealth(sim, viewer, *actor) && !is_in_smoke(sim, viewer, *actor);
}

std::optional<Shown> shown_to(const Simulation& sim, const Actor& viewer, ActorId actor) {
  if (sim.witness == nullptr || viewer.control != Control::kClient) return std::nullopt;
  return sim.witness->shown_to(viewer.id, actor);
}

}  // namespace

bool is_friend_of(const Actor& viewer, const Actor& actor) {
  return viewer.id == actor.id || (viewer.team != 0 && viewer.team == actor.team) ||
         actor.world.summoner == viewer.id || viewer.world.summoner == actor.id;
}

bool is_hidden_by_stealth(const Simulation& sim, const Actor& viewer, const Actor& actor) {
  const Pack& pack = sim.pack();
  if (!pack[actor.pawn].hidden_if.selects(actor.asc.tags)) return false;
  if (!sim.game().features().true_sight) return true;
  if (has_true_sight_of(sim, viewer, actor)) return false;
  if (pack.match.fog.vision == FogRules::Vision::kPlayer) return true;
  return std::none_of(sim.state.actors.begin(), sim.state.actors.end(), [&](const Actor& ally) {
    return ally.exists && is_friend_of(viewer, ally) && has_true_sight_of(sim, ally, actor) &&
           sim.geometry().line_of_sight(eyes_of(pack, ally), eyes_of(pack, actor));
  });
}

bool knows_of(Simulation& sim, const Actor& viewer, ActorId actor, Time since) {
  const std::optional<Shown> shown = shown_to(sim, viewer, actor);
  // Ticks fall on whole microseconds, so some are one longer than the first.
  const Duration longest_tick = time_of(1, sim.options().tick_rate) + Duration{1};
  return shown ? shown->until >= since - longest_tick : perceives(sim, viewer, actor);
}

bool knows_of(Simulation& sim, const Actor& viewer, ActorId actor) {
  return knows_of(sim, viewer, actor, sim.now() - kShortestPeriod);
}

bool had_in_view(Simulation& sim, const Actor& viewer, ActorId actor, Time view) {
  const std::optional<Shown> shown = shown_to(sim, viewer, actor);
  return shown ? shown->from <= view && knows_of(sim, viewer, actor, view)
               : perceives(sim, viewer, actor);
}

}  // namespace gasworks::sim
