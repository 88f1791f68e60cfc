#include "sim/rules/targeting/trace.h"

#include <algorithm>
#include <iterator>

#include "sim/geometry/level_geometry.h"
#include "sim/geometry/shapes.h"
#include "sim/state/prices.h"

namespace gasworks::sim {
namespace {

// `margin` widens the target.
std::optional<SurfaceHit> trace_meets(const Trace& trace, float range, const Sighting& target,
                                      float margin = 0) {
  if (target.box) {
    return sweep_sphere_against_hull(trace.origin, trace.radius + margin, trace.direction, range,
                                     *target.box);
  }
  return sweep_sphere_against_capsule(trace.origin, trace.radius, trace.direction, range,
                                      target.position, widened(target.capsule, margin));
}

Sightings near_trace(const TargetQuery& query, const Trace& trace, float length) {
  return query.near(trace.origin, trace.origin + trace.direction * length, trace.radius);
}

// A swept sphere, or a ray that only met the widened target, has a gap left to cross from where it
// stopped to the capsule. A wall may stand in that gap.
bool level_stops(const TargetQuery& query, const Trace& trace, ActorId target,
                 const SurfaceHit& contact, bool grazed) {
  const LevelGeometry& level = query.level();
  query.scene().spend(2 * price::kRay);
  const auto wall =
      level.sweep_sphere(trace.origin, trace.radius, trace.direction, contact.distance);
  if (wall && wall->body != target) return true;
  return (grazed || trace.radius > 0) &&
         !level.line_of_sight(trace.origin + trace.direction * contact.distance, contact.point,
                              target);
}

// The doubt goes to the shooter here too: only an actor that the trace meets by more than the
// tolerance is in the way, and not if it has teleported since, or could not be seen.
bool actors_stop(const TargetQuery& query, const Trace& trace, const Sighting& target,
                 float distance) {
  std::size_t in_the_way = 0;
  for (const Sighting& other : near_trace(query, trace, distance)) {
    if (other.actor == target.actor || other.has_left || other.box ||
        other.capsule.radius <= query.tolerance()) {
      continue;
    }
    const auto contact = trace_meets(trace, distance, other, -query.tolerance());
    if (contact && contact->distance < distance - query.tolerance() &&
        query.had_in_view(*other.actor)) {
      ++in_the_way;
    }
  }
  return in_the_way >= trace.max_hits;
}

}  // namespace

HitList run_trace(const TargetQuery& query, const Trace& trace) {
  const auto wall =
      query.level().sweep_sphere(trace.origin, trace.radius, trace.direction, trace.range);
  const float reach = wall ? wall->distance : trace.range;
  HitList hits;
  // They are hit, but do not stop a player's shot (rule V3).
  HitList unseen;
  const auto add = [&](const Sighting& target, const SurfaceHit& contact) {
    const bool stops = query.owner().control != Control::kClient || query.knows_of(*target.actor);
    HitList& list = stops ? hits : unseen;
    list.push_back(query.hit_at(target, contact.distance, contact.point, contact.normal));
    // At once, so that a shot into a crowd stays within the list's own room.
    keep_nearest(list, trace.max_hits);
  };
  for (const Sighting& target : near_trace(query, trace, reach)) {
    const ActorId id = target.actor->id;
    if (target.box || query.level().has_body_of(id)) continue;
    const auto contact = trace_meets(trace, reach, target);
    if (contact && (trace.radius == 0 || !level_stops(query, trace, id, *contact, false))) {
      add(target, *contact);
    }
  }
  if (const auto body = wall ? query.scene().sight(wall->body) : std::nullopt) {
    if (query.allows(*body->actor)) add(*body, *wall);
  }
  if (unseen.empty()) return hits;
  const float end = hits.size() == trace.max_hits ? hits.back().distance : reach;
  std::ranges::copy_if(unseen, std::back_inserter(hits),
                       [&](const Hit& hit) { return hit.distance <= end; });
  keep_nearest(hits);
  return hits;
}

TraceFinding examine_trace(const TargetQuery& query, const Trace& trace, const Sighting& target) {
  const ActorId id = target.actor->id;
  // A shot passes through a box that does not stop it, unless that has only just closed.
  if (target.box && !query.level().has_body_of(id) &&
      !blocks(query.sim(), *target.actor, Blocked::kShots,
              {query.owner().id, query.owner().team})) {
    return {{TargetDataResult::kFiltered}};
  }
  // As far as the target, whatever the range: one that is aimed at from too far is not a miss.
  const float endless = glm::distance(trace.origin, target.position) +
                        (target.box ? glm::length(target.box->core) : target.capsule.half_height);
  auto contact = trace_meets(trace, endless, target);
  const bool grazed = !contact;
  if (grazed) {
    contact = trace_meets(trace, endless, target, query.tolerance());
    if (!contact) return {{classify_miss(query, trace.origin, trace.range, target.position, id)}};
    if (!target.box) {
      contact->point = closest_point_on_capsule(contact->point, target.position, target.capsule);
    }
  }

  if (contact->distance > trace.range + query.tolerance()) return {{TargetDataResult::kOutOfRange}};
  if (level_stops(query, trace, id, *contact, grazed)) return {{TargetDataResult::kNoLineOfSight}};
  if (actors_stop(query, trace, target, contact->distance)) return {{TargetDataResult::kMissed}};
  return {{TargetDataResult::kValid,
           query.hit_at(target, contact->distance, contact->point, contact->normal)},
          grazed};
}

}  // namespace gasworks::sim
