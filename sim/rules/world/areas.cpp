#include "sim/rules/world/areas.h"

#include <algorithm>

#include "sim/rules/effects/application.h"
#include "sim/rules/effects/effect_container.h"
#include "sim/rules/simulation.h"
#include "sim/rules/world/area_visits.h"
#include "sim/rules/world/hazards.h"

namespace gasworks::sim {
namespace {

// How soon a pickup goes to an actor that stops on it.
constexpr Duration kPickupPeriod{50'000};

void schedule_area(Simulation& sim, Actor* holder, const Area& area) {
  const Time due = std::min(area.next_pulse, area.ends);
  if (due != kNever) schedule(sim, holder, due, TimerKind::kArea, area.handle);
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

// Only the match holds these, and no reaction adds to or takes from what it holds. True if it is a
// pickup, and was taken.
bool act_for_level(Simulation& sim, Area& area, const HitList& hits) {
  const LevelArea& rules = sim.level().areas[area.level_area];
  for (const Hit& hit : hits) {
    if (!apply_level_area(sim, rules, hit) || rules.respawn <= Duration::zero()) continue;
    area.hidden = true;
    area.visits.clear();
    area.next_pulse = sim.now() + std::max(rules.respawn, kShortestPeriod);
    return true;
  }
  return false;
}

void wake_level_area(Simulation& sim, Area& area) {
  area.hidden = false;
  area.next_pulse = sim.now() + std::max(area.period, kShortestPeriod);
  act_for_level(sim, area, serve_pulse(sim, area));
  schedule_area(sim, nullptr, area);
}

// The payload is a copy, as what it sets off may make more areas.
void deliver(Simulation& sim, Payload payload, const HitList& hits) {
  add_targets(payload.spec, {hits.data(), hits.size()});
  apply_container_spec(sim, payload.spec);
}

bool is_the_levels(const Actor* holder, const Area& area) {
  return holder == nullptr && area.level_area >= 0;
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
    area.armed = true;
    area.level_area = index++;
    schedule_area(sim, nullptr, area);
  }
}

void wake_area(Simulation& sim, Actor* holder, Handle handle) {
  std::vector<Area>& areas = hazards_of(sim, holder).areas;
  Area* area = find_by(areas, &Area::handle, handle);
  if (area == nullptr) return;
  if (is_the_levels(holder, *area)) return wake_level_area(sim, *area);

  const Payer payer(sim.work, area->payload.ability);
  const bool ends = sim.now() >= area->ends;
  HitList hits;
  if (area->next_pulse <= sim.now()) {
    hits = serve_pulse(sim, *area);
    area->next_pulse = area->period > Duration::zero() ? sim.now() + area->period : kNever;
  }
  Payload payload = area->payload;
  if (ends) {
    const HitList latecomers = serve_visits(sim, *area, true);
    hits.insert(hits.end(), latecomers.begin(), latecomers.end());
    erase_element(areas, area);
  } else {
    schedule_area(sim, holder, *area);
  }
  deliver(sim, std::move(payload), hits);
}

void watch_areas(Simulation& sim, Actor* holder) {
  for (Area& area : hazards_of(sim, holder).areas) {
    if (sim.work.exhausted()) return;
    const Payer payer(sim.work, area.payload.ability);
    if (area.armed && !area.hidden && note_visits(sim, area)) {
      schedule(sim, holder, sim.now() + kShortestPeriod, TimerKind::kAreaVisits, area.handle);
    }
  }
}

void act_on_visits(Simulation& sim, Actor* holder, Handle handle) {
  Area* area = find_by(hazards_of(sim, holder).areas, &Area::handle, handle);
  if (area == nullptr) return;
  const Payer payer(sim.work, area->payload.ability);
  const HitList hits = serve_visits(sim, *area, false);
  if (!is_the_levels(holder, *area)) return deliver(sim, area->payload, hits);
  if (act_for_level(sim, *area, hits)) {
    cancel_timer(sim.state.timers, TimerKind::kArea, handle);
    schedule_area(sim, nullptr, *area);
  }
}

}  // namespace gasworks::sim
