#include "sim/rules/world/hazards.h"

#include <algorithm>
#include <tuple>

#include "sim/geometry/shapes.h"
#include "sim/rules/simulation.h"
#include "sim/state/prices.h"

namespace gasworks::sim {
namespace {

// Cover must hide its head and feet as well as its middle.
bool is_exposed_to(const Scene& scene, const Payload& payload, Vec3 center,
                   const Sighting& target) {
  const LevelGeometry level = scene.geometry_for({payload.owner, payload.team});
  const auto is_clear = [&](Vec3 point) {
    scene.spend(price::kRay);
    return level.line_of_sight(center, point, target.actor->id);
  };
  const Vec3 to_cap{0, 0, target.capsule.half_height - target.capsule.radius / 2};
  return is_clear(target.position) || is_clear(target.position + to_cap) ||
         is_clear(target.position - to_cap);
}

template <class Hazard>
void adopt_hazard(Simulation& sim, const Actor& owner, Hazard hazard, TimerKind kind,
                  std::vector<Hazard>& adopted) {
  const Timer* timer = find_timer(owner.timers, kind, hazard.handle);
  hazard.handle = Handle{++sim.state.world.handles};
  if (timer != nullptr) schedule(sim, nullptr, timer->due, kind, hazard.handle);
  for (EffectSpec& spec : hazard.payload.spec.specs) remember_source(sim, spec, owner);
  adopted.push_back(std::move(hazard));
}

}  // namespace

std::optional<Payload> make_payload(const AbilityContext& ability, NameId spec) {
  const ContainerSpec* kept = ability.kept_spec(spec);
  if (kept == nullptr) return std::nullopt;
  const Actor& owner = ability.owner();
  return Payload{owner.id,      owner.team,     ability.ability_id(),
                 ability.key(), ability.step(), {kept->specs, {}, kept->repeats}};
}

const HazardRules* rules_of_hazard(const Pack& pack, const Payload& payload) {
  return payload.step ? pack[payload.step].step->traits().hazard : nullptr;
}

Hazards& hazards_of(Simulation& sim, Actor* holder) {
  return holder != nullptr ? holder->world.hazards : sim.state.world.hazards;
}

Handle next_hazard_handle(const AbilityContext& ability) {
  return is_one_sided(ability.handle()) ? next_one_sided_handle(ability.owner())
                                        : next_handle(ability.owner());
}

Hit hit_from(Vec3 center, const Sighting& target) {
  const Vec3 point = closest_point_on_capsule(center, target.position, target.capsule);
  const float apart = glm::distance(center, target.position);
  return {.actor = target.actor->id,
          .distance = glm::distance(center, point),
          .point = point,
          .normal = apart > 0 ? (center - target.position) / apart : Vec3{0, 0, -1}};
}

void sort_nearest_first(HitList& hits) {
  std::sort(hits.begin(), hits.end(), [](const Hit& a, const Hit& b) {
    return std::tie(a.distance, a.actor) < std::tie(b.distance, b.actor);
  });
}

Scene scene_of_shooter(Simulation& sim, const HazardRules& rules, ActorId shooter, Time at) {
  const Actor* actor = sim.find(shooter);
  // A client that is aimed for is shown its projectiles as late as everything else.
  if (actor == nullptr || actor->server_aims || actor->unreplicated.view_lag == Duration::zero()) {
    return Scene(sim);
  }
  const Unreplicated& line = actor->unreplicated;
  const Duration lag = std::min({std::max(line.view_lag, line.least_rewind), line.rewind_limit,
                                 from_seconds(rules.max_rewind)});
  return lag > Duration::zero() ? Scene(sim, shooter, at - lag) : Scene(sim);
}

bool can_reach(const Scene& scene, const HazardRules& rules, const Payload& payload, Vec3 center,
               const Sighting& target) {
  return filter_allows(scene.sim(), rules.filter, payload.owner, payload.team, *target.actor) &&
         (!rules.line_of_sight || is_exposed_to(scene, payload, center, target));
}

HitList caught_in_sphere(const Scene& scene, const HazardRules& rules, const Payload& payload,
                         Vec3 center, float radius) {
  HitList hits;
  for (const Sighting& whole : scene.near(center, center, radius)) {
    const Sighting target = whole.met_from(center);
    if (sphere_overlaps_capsule(center, radius, target.position, target.capsule) &&
        can_reach(scene, rules, payload, center, target)) {
      hits.push_back(hit_from(center, target));
    }
  }
  sort_nearest_first(hits);
  return hits;
}

void orphan_hazards(Simulation& sim, const Actor& owner) {
  Hazards& adopted = sim.state.world.hazards;
  for (const Projectile& projectile : owner.world.hazards.projectiles) {
    if (adopted.projectiles.size() >= kMaxOwnerlessHazards) break;
    adopt_hazard(sim, owner, projectile, TimerKind::kProjectile, adopted.projectiles);
  }
  for (const Area& area : owner.world.hazards.areas) {
    if (adopted.areas.size() >= kMaxOwnerlessHazards + sim.level().areas.size()) break;
    // Nobody would be left to end an endless one.
    if (area.ends != kNever) adopt_hazard(sim, owner, area, TimerKind::kArea, adopted.areas);
  }
}

}  // namespace gasworks::sim
