#include "tools/scenario/sight.h"

#include <algorithm>

#include "sim/rules/world/bodies.h"
#include "sim/rules/world/perception.h"
#include "sim/rules/world/stance.h"

namespace gasworks::scenario {
namespace {

bool has_in_sight(const sim::Simulation& sim, const sim::Actor& viewer, const sim::Actor& actor) {
  const sim::Pack& pack = sim.pack();
  const float radius = pack.match.fog.radius;
  if (radius > 0 && glm::distance(viewer.body.position, actor.body.position) > radius) return false;
  if (pack.match.fog.vision == sim::FogRules::Vision::kNone) return true;
  const sim::LevelGeometry geometry = sim::geometry_in_sight_of(sim, viewer);
  const sim::Vec3 eyes = sim::eyes_of(pack, viewer);
  const auto is_open = [&](sim::Vec3 point) {
    if (geometry.line_of_sight(eyes, point)) return true;
    const auto hit =
        geometry.cast_ray(eyes, glm::normalize(point - eyes), glm::distance(eyes, point));
    return hit && hit->body == actor.id;
  };
  return is_open(actor.body.position) || is_open(sim::eyes_of(pack, actor));
}

}  // namespace

bool sees(const sim::Simulation& sim, const sim::Actor& viewer, const sim::Actor& actor) {
  if (sim::is_friend_of(viewer, actor)) return true;
  if (sim::is_hidden_by_stealth(sim, viewer, actor)) return false;
  if (sim.pack().match.fog.vision == sim::FogRules::Vision::kPlayer)
    return has_in_sight(sim, viewer, actor);
  return std::any_of(sim.state.actors.begin(), sim.state.actors.end(), [&](const sim::Actor& ally) {
    return ally.exists && !sim.pack().is_built_in(ally.pawn) && sim::is_friend_of(viewer, ally) &&
           has_in_sight(sim, ally, actor);
  });
}

}  // namespace gasworks::scenario
