#include "sim/world/areas.h"

#include <algorithm>

#include "sim/effects/application.h"
#include "sim/simulation.h"
#include "sim/world/geometry/shapes.h"
#include "sim/world/hazards.h"

namespace gasworks::sim {
namespace {

// A running pawn covers less than its own radius in this time.
constexpr Duration kPickupPeriod{50'000};

void schedule_area(Simulation& sim, Actor* holder, const Area& area) {
  const Time due = std::min(area.next_pulse, area.ends);
  if (due != kNever) schedule(sim, holder, due, TimerKind::kArea, area.handle);
}

bool is_inside(const LevelArea& area, const Sighting& target) {
  if (area.radius > 0) {
    return sphere_overlaps_capsule(area.at, area.radius, target.position, target.capsule);
  }
  return sweep_box_against_capsule({area.at, area.half_extent}, 0, target.position, target.capsule)
      .has_value();
}

HitList caught_in_level_area(Simulation& sim, const LevelArea& area) {
  const float reach = std::max(area.radius, glm::length(area.half_extent));
  HitList hits;
  for (const Sighting& target : Scene(sim).near(area.at, area.at, reach)) {
    const Actor& actor = *target.actor;
    if (is_inside(area, target) && (area.team == 0 || area.team == actor.team) &&
        area.tags.allows(actor.asc.tags)) {
      hits.push_back(hit_from(area.at, target));
    }
  }
  sort_nearest_first(hits);
  return hits;
}

// Whether any of them applied.
bool apply_level_area(Simulation& sim, const LevelArea& area, const Hit& hit) {
  bool applied = false;
  for (const EffectId effect : area.effects) {
    EffectSpec spec = make_spec(sim, effect, nullptr, area.level);
    spec.context.has_hit = true;
    spec.context.hit = hit;
    const Application application = apply_effect(sim, *sim.find(hit.actor), std::move(spec));
    applied = applied || application.result == ApplicationResult::kApplied;
  }
  return applied;
}

// Only the match holds these, and no reaction adds to or takes from what it holds.
void wake_level_area(Simulation& sim, Area& area) {
  const LevelArea& rules = sim.level().areas[area.level_area];
  const bool is_pickup = rules.respawn > Duration::zero();
  area.hidden = false;
  for (const Hit& hit : caught_in_level_area(sim, rules)) {
    area.hidden = apply_level_area(sim, rules, hit) && is_pickup;
    if (area.hidden) break;
  }
  area.next_pulse =
      sim.now() + std::max(area.hidden ? rules.respawn : area.period, kShortestPeriod);
  schedule_area(sim, nullptr, area);
}

void pulse_area(Simulation& sim, Area area) {
  const HazardStep* step = step_of(sim.pack(), area.payload);
  if (step == nullptr) return;
  const Payer payer(sim.work, area.payload.ability);
  const HitList hits = caught_in_sphere(sim, *step, area.payload, area.center, area.radius);
  add_targets(area.payload.spec, {hits.data(), hits.size()});
  apply_container_spec(sim, area.payload.spec);
}

}  // namespace

void add_area(Simulation& sim, Actor& owner, Area area) {
  std::vector<Area>& areas = owner.world.hazards.areas;
  if (areas.size() >= kMaxAreasPerActor) {
    cancel_timer(owner.timers, TimerKind::kArea, areas.front().handle);
    areas.erase(areas.begin());
  }
  schedule_area(sim, &owner, area);
  areas.push_back(std::move(area));
}

void add_level_areas(Simulation& sim) {
  WorldState& world = sim.state.world;
  std::int32_t index = 0;
  for (const LevelArea& rules : sim.level().areas) {
    Area& area = world.hazards.areas.emplace_back();
    area.handle = Handle{++world.handles};
    area.center = rules.at;
    area.radius =
        rules.radius > 0 ? rules.radius : std::min(rules.half_extent.x, rules.half_extent.y);
    area.period = rules.respawn > Duration::zero() ? kPickupPeriod : rules.period;
    area.next_pulse = sim.now() + area.period;
    area.level_area = index++;
    schedule_area(sim, nullptr, area);
  }
}

void wake_area(Simulation& sim, Actor* holder, Handle handle) {
  std::vector<Area>& areas = hazards_of(sim, holder).areas;
  Area* area = find_by(areas, &Area::handle, handle);
  if (area == nullptr) return;
  if (holder == nullptr && area->level_area >= 0) {
    wake_level_area(sim, *area);
    return;
  }
  // What the pulse sets off may make more areas, so the books are closed first.
  Area pulse = *area;
  area->next_pulse = area->period > Duration::zero() ? sim.now() + area->period : kNever;
  if (sim.now() >= area->ends) {
    erase_element(areas, area);
  } else {
    schedule_area(sim, holder, *area);
  }
  if (pulse.next_pulse <= sim.now()) pulse_area(sim, std::move(pulse));
}

}  // namespace gasworks::sim
