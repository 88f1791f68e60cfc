#include "sim/rules/targeting/trace.h"

#include "sim/geometry/level_geometry.h"
#include "sim/geometry/shapes.h"
#include "sim/state/prices.h"

namespace gasworks::sim {
namespace {

std::optional<SurfaceHit> trace_meets(const Trace& trace, float range, Vec3 center,
                                      Capsule capsule) {
  return sweep_sphere_against_capsule(trace.origin, trace.radius, trace.direction, range, center,
                                      capsule);
}

Sightings near_trace(const TargetQuery& query, const Trace& trace, float length) {
  return query.near(trace.origin, trace.origin + trace.direction * length, trace.radius);
}

// A swept sphere, or a ray that only met the widened target, has a gap left to cross from where it
// stopped to the capsule. A wall may stand in that gap.
bool level_stops(const TargetQuery& query, const Trace& trace, const SurfaceHit& contact,
                 bool grazed) {
  const LevelGeometry& level = query.level();
  query.scene().spend(2 * price::kRay);
  if (level.sweep_sphere(trace.origin, trace.radius, trace.direction, contact.distance))
    return true;
  return (grazed || trace.radius > 0) &&
         !level.line_of_sight(trace.origin + trace.direction * contact.distance, contact.point);
}

// The doubt goes to the shooter here too: only an actor that the trace meets by more than the
// tolerance is in the way, and not if it has teleported since.
bool actors_stop(const TargetQuery& query, const Trace& trace, const Sighting& target,
                 float distance) {
  std::size_t in_the_way = 0;
  for (const Sighting& other : near_trace(query, trace, distance)) {
    const Capsule core = widened(other.capsule, -query.tolerance());
    if (other.actor == target.actor || other.has_left || core.radius <= 0) continue;
    const auto contact = trace_meets(trace, distance, other.position, core);
    if (contact && contact->distance < distance - query.tolerance()) ++in_the_way;
  }
  return in_the_way >= trace.max_hits;
}

}  // namespace

HitList run_trace(const TargetQuery& query, const Trace& trace) {
  const auto wall =
      query.level().sweep_sphere(trace.origin, trace.radius, trace.direction, trace.range);
  const float reach = wall ? wall->distance : trace.range;
  HitList hits;
  for (const Sighting& target : near_trace(query, trace, reach)) {
    const auto contact = trace_meets(trace, reach, target.position, target.capsule);
    if (!contact || (trace.radius > 0 && level_stops(query, trace, *contact, false))) continue;
    hits.push_back(query.hit_at(target, contact->distance, contact->point, contact->normal));
    // At once, so that a shot into a crowd stays within the list's own room.
    keep_nearest(hits, trace.max_hits);
  }
  return hits;
}

TraceFinding examine_trace(const TargetQuery& query, const Trace& trace, const Sighting& target) {
  // As far as the target, whatever the range: one that is aimed at from too far is not a miss.
  const float endless = glm::distance(trace.origin, target.position) + target.capsule.half_height;
  auto contact = trace_meets(trace, endless, target.position, target.capsule);
  const bool grazed = !contact;
  if (grazed) {
    contact =
        trace_meets(trace, endless, target.position, widened(target.capsule, query.tolerance()));
    if (!contact) return {{classify_miss(query, trace.origin, trace.range, target.position)}};
    contact->point = closest_point_on_capsule(contact->point, target.position, target.capsule);
  }
  if (contact->distance > trace.range + query.tolerance()) return {{TargetDataResult::kOutOfRange}};
  if (level_stops(query, trace, *contact, grazed)) return {{TargetDataResult::kNoLineOfSight}};
  if (actors_stop(query, trace, target, contact->distance)) return {{TargetDataResult::kMissed}};
  return {{TargetDataResult::kValid,
           query.hit_at(target, contact->distance, contact->point, contact->normal)},
          grazed};
}

}  // namespace gasworks::sim
