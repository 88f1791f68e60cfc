#include "sim/rules/targeting/finding.h"

#include <array>
#include <tuple>

#include "sim/geometry/level_geometry.h"
#include "sim/state/prices.h"

namespace gasworks::sim {
namespace {

bool is_clear(const TargetQuery& query, Vec3 from, Vec3 to, const Sighting& target) {
  query.scene().spend(price::kRay);
  return query.level().line_of_sight(from, to, target.actor->id);
}

// These points are inside the capsule, so none of them is on the near side of a wall.
std::array<Vec3, 4> around_center(const TargetQuery& query, Vec3 origin, const Sighting& target) {
  const float slack = std::min(query.tolerance(), target.capsule.radius);
  const Vec3 center = target.position;
  const Vec3 aside = right_of(aim_along(center - origin)) * slack;
  const Vec3 up{0, 0, slack};
  return {center + aside, center - aside, center + up, center - up};
}

}  // namespace

TargetDataResult classify_miss(const TargetQuery& query, Vec3 origin, float range, Vec3 center,
                               ActorId actor) {
  if (glm::distance(origin, center) > range + query.tolerance()) {
    return TargetDataResult::kOutOfRange;
  }
  return query.level().line_of_sight(origin, center, actor) ? TargetDataResult::kMissed
                                                            : TargetDataResult::kNoLineOfSight;
}

bool sees_center(const TargetQuery& query, Vec3 origin, const Sighting& target) {
  const auto sees = [&](Vec3 point) { return is_clear(query, origin, point, target); };
  return sees(target.position) ||
         (query.tolerance() > 0 && std::ranges::any_of(around_center(query, origin, target), sees));
}

bool plainly_sees_center(const TargetQuery& query, Vec3 origin, const Sighting& target) {
  const auto sees = [&](Vec3 point) { return is_clear(query, origin, point, target); };
  return sees(target.position) && std::ranges::all_of(around_center(query, origin, target), sees);
}

bool sees_center_or_head(const TargetQuery& query, Vec3 origin, const Sighting& target) {
  Sighting head = target;
  head.position.z += target.capsule.half_height - target.capsule.radius / 2;
  head.capsule.radius /= 2;
  return sees_center(query, origin, target) || sees_center(query, origin, head);
}

HitList find_best(const TargetQuery& query, const ActorFilter& filter, const Ranking& ranking,
                  std::size_t count, const std::function<Finding(const Sighting&)>& examine) {
  struct Ranked {
    Rank rank;
    Hit hit;

    bool operator<(const Ranked& other) const { return rank < other.rank; }
  };
  // A heap, with the worst on top.
  List<Ranked, kMaxTargets> best;
  Rank to_beat = kBeatenByAll;
  const auto consider = [&](const Sighting& candidate) {
    const Rank rank = ranking.of(candidate.position, candidate.actor->id.slot);
    if (!(rank < to_beat) || !query.allows(*candidate.actor)) return;
    const Finding finding = examine(candidate);
    if (!finding.found() || (count < kMaxTargets && !query.knows_of(*candidate.actor))) return;
    if (best.size() == count) {
      std::pop_heap(best.begin(), best.end());
      best.pop_back();
    }
    best.push_back({rank, finding.hit});
    std::push_heap(best.begin(), best.end());
    if (best.size() == count) to_beat = best.front().rank;
  };
  if (count > 0) {
    query.scene().search(ranking, query.owner(), filter.team, to_beat, std::cref(consider));
  }

  std::sort_heap(best.begin(), best.end());
  HitList hits;
  for (const Ranked& each : best) hits.push_back(each.hit);
  return hits;
}

Capsule widened(Capsule capsule, float margin) {
  return {capsule.radius + margin, capsule.half_height + margin};
}

void keep_nearest(HitList& hits, std::size_t count) {
  std::sort(hits.begin(), hits.end(), [](const Hit& a, const Hit& b) {
    return std::tie(a.distance, a.actor) < std::tie(b.distance, b.actor);
  });
  if (hits.size() > count) hits.resize(count);
}

}  // namespace gasworks::sim
