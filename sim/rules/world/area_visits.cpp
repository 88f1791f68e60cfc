#include "sim/rules/world/area_visits.h"

#include <algorithm>

#include "sim/rules/simulation.h"
#include "sim/rules/world/area_reach.h"
#include "sim/rules/world/stance.h"
#include "sim/state/prices.h"

namespace gasworks::sim {
namespace {

auto place_of(Area& area, ActorId actor) {
  return std::ranges::lower_bound(area.visits, actor, {}, &Visit::actor);
}

Sighting sighting_at(const Simulation& sim, const Actor& actor, Vec3 position) {
  return {&actor, position, movement_of(sim.pack(), actor).capsule};
}

bool awaits_its_turn(const Visit& visit) { return visit.owed && !visit.served; }

// One who stays is left to the next pulse, if there will be one.
bool is_due(const Area& area, const Visit& visit) {
  return awaits_its_turn(visit) && (!visit.inside || area.next_pulse == kNever);
}

}  // namespace

bool note_visits(Simulation& sim, Area& area) {
  const AreaReach reach(sim, area);
  sim.work.spend(price::kCandidate);
  for (const PawnPath* path : sim.pawn_paths.near(Vec2(area.center), reach.extent())) {
    sim.work.spend(price::kCandidate);
    const auto place = place_of(area, path->actor);
    const bool is_known = place != area.visits.end() && place->actor == path->actor;
    if (is_known && place->inside) continue;
    const std::optional<Vec3> at = reach.crossing(*path);
    if (!at || !reach.allows(sighting_at(sim, *sim.find(path->actor), *at))) continue;
    if (is_known) {
      *place = {.actor = path->actor, .at = *at, .served = place->served};
    } else {
      area.visits.insert(place, {path->actor, *at});
    }
  }

  bool any_due = false;
  for (Visit& visit : area.visits) {
    sim.work.spend(price::kVisit);
    const Actor* actor = visit.inside ? sim.find(visit.actor) : nullptr;
    visit.inside = actor != nullptr &&
                   reach.holds(actor->body.position, movement_of(sim.pack(), *actor).capsule);
    any_due = any_due || is_due(area, visit);
  }
  return any_due;
}

HitList serve_visits(Simulation& sim, Area& area, bool ending) {
  const AreaReach reach(sim, area);
  HitList hits;
  for (Visit& visit : area.visits) {
    if (!(ending ? awaits_its_turn(visit) : is_due(area, visit))) continue;
    visit.owed = false;
    const Actor* actor = sim.find(visit.actor);
    if (actor == nullptr) continue;
    const Sighting seen = sighting_at(sim, *actor, visit.at);
    visit.served = reach.allows(seen);
    if (visit.served) hits.push_back(hit_from(area.center, seen));
  }
  sort_nearest_first(hits);
  return hits;
}

HitList serve_pulse(Simulation& sim, Area& area) {
  area.armed = true;
  HitList hits = AreaReach(sim, area).caught();
  const auto has_had_its_turn = [&](const Hit& hit) {
    auto place = place_of(area, hit.actor);
    if (place == area.visits.end() || place->actor != hit.actor) {
      place = area.visits.insert(place, {hit.actor, hit.point});
    }
    place->inside = true;
    place->owed = place->owed && place->served;
    return place->served;
  };
  hits.erase(std::remove_if(hits.begin(), hits.end(), has_had_its_turn), hits.end());

  auto& visits = area.visits;
  const auto is_over = [&](const Visit& visit) { return !visit.inside && !is_due(area, visit); };
  visits.erase(std::remove_if(visits.begin(), visits.end(), is_over), visits.end());
  // With no pulse to come, the period lasts as long as the area.
  for (Visit& visit : visits) visit.served = area.period == Duration::zero();
  return hits;
}

}  // namespace gasworks::sim
