#include "sim/rules/world/area_reach.h"

#include "sim/geometry/valley.h"
#include "sim/rules/actors/death.h"
#include "sim/rules/simulation.h"
#include "sim/state/prices.h"

namespace gasworks::sim {

AreaReach::AreaReach(Simulation& sim, const Area& area)
    : sim_(sim), area_(area), radius_(area.radius) {
  if (area.level_area < 0 || !sim.is_authority()) {
    hazard_ = rules_of_hazard(sim.pack(), area.payload);
    return;
  }
  rules_ = &sim.level().areas[area.level_area];
  radius_ = rules_->radius;
  if (radius_ <= 0) half_extent_ = rules_->half_extent;
}

float AreaReach::gap_to(Vec3 center, Capsule capsule) const {
  const Vec3 box = half_extent_ + Vec3{0, 0, capsule.half_height - capsule.radius};
  const Vec3 outside = glm::max(glm::abs(center - area_.center) - box, Vec3{0});
  return glm::length(outside) - radius_ - capsule.radius;
}

std::optional<Vec3> AreaReach::crossing(const PawnPath& path) const {
  const float at_end = gap_to(path.to, path.capsule);
  if (at_end <= 0) return path.to;
  // Too short a path to have got there and back.
  if (at_end + gap_to(path.from, path.capsule) > glm::distance(path.from, path.to)) {
    return std::nullopt;
  }
  sim_.work.spend(price::kValley);
  const auto place = [&](float share) { return path.from + (path.to - path.from) * share; };
  const auto gap_at = [&](float share) { return gap_to(place(share), path.capsule); };
  const Vec3 nearest = place(lowest_between(0, 1, gap_at));
  return holds(nearest, path.capsule) ? std::optional(nearest) : std::nullopt;
}

bool AreaReach::allows(const Sighting& target) const {
  if (rules_ == nullptr) {
    return hazard_ != nullptr &&
           can_reach(Scene(sim_), *hazard_, area_.payload, area_.center, target);
  }
  const Actor& actor = *target.actor;
  return (rules_->team == 0 || rules_->team == actor.team) && rules_->tags.allows(actor.asc.tags) &&
         sim_.pack()[actor.pawn].body.can_be_hit() &&
         !is_hidden_by_death(sim_, actor, rules_->tags);
}

HitList AreaReach::caught() const {
  HitList hits;
  for (const Sighting& whole : Scene(sim_).near(area_.center, area_.center, extent())) {
    const Sighting target = whole.met_from(area_.center);
    if (holds(target.position, target.capsule) && allows(target)) {
      hits.push_back(hit_from(area_.center, target));
    }
  }
  sort_nearest_first(hits);
  return hits;
}

}  // namespace gasworks::sim
