// For kinds that can examine each actor by itself. The same examination finds targets and judges
// claims, only with more tolerance, so what an honest client finds is accepted.
#pragma once

#include <algorithm>
#include <functional>

#include "sim/core/limits.h"
#include "sim/rules/targeting/query.h"

namespace gasworks::sim {

struct Finding {
  TargetDataResult result = TargetDataResult::kValid;
  Hit hit;

  bool found() const { return result == TargetDataResult::kValid; }
};

// Of two results, the failure that rule D5 checks first.
constexpr TargetDataResult first_failure(TargetDataResult a, TargetDataResult b) {
  if (a == TargetDataResult::kValid || b == TargetDataResult::kValid) return std::max(a, b);
  return std::min(a, b);
}

// Why a claim fails when the aim misses its target altogether: that is told by the centre.
TargetDataResult classify_miss(const TargetQuery& query, Vec3 origin, float range, Vec3 center,
                               ActorId actor = {});

// Whether the centre is in sight, or would be had the target stood within the tolerance of there.
bool sees_center(const TargetQuery& query, Vec3 origin, const Sighting& target);
// Whether it would be wherever it had stood within the tolerance.
bool plainly_sees_center(const TargetQuery& query, Vec3 origin, const Sighting& target);
// As sees_center, or else its head, which may show above cover.
bool sees_center_or_head(const TargetQuery& query, Vec3 origin, const Sighting& target);

Capsule widened(Capsule capsule, float margin);

// Sorts by distance, and keeps no more than `count`.
void keep_nearest(HitList& hits, std::size_t count = kMaxTargets);

// `examine` takes a Sighting and gives a Finding.
template <class Examine>
TargetData find_among(const Sightings& candidates, TargetDataKind kind, const Examine& examine) {
  TargetData data{.kind = kind};
  for (const Sighting& candidate : candidates) {
    if (const Finding finding = examine(candidate); finding.found()) {
      data.hits.push_back(finding.hit);
    }
  }
  keep_nearest(data.hits);
  return data;
}

// The first `count` by the ranking, of those that the filter allows and `examine` finds. What it
// costs hardly depends on how many others there are. To want fewer than all is to pick, and so only
// from those that the owner knows of.
HitList find_best(const TargetQuery& query, const ActorFilter& filter, const Ranking& ranking,
                  std::size_t count, const std::function<Finding(const Sighting&)>& examine);

// An actor that is named twice counts once (rule D2).
template <class Examine>
Judgement judge_each(const TargetQuery& query, const TargetData& claim, TargetDataKind kind,
                     const Examine& examine) {
  Judgement judgement{.data = {.kind = kind}};
  for (const Hit& claimed : claim.hits) {
    if (find_by(judgement.data.hits, &Hit::actor, claimed.actor) != nullptr) continue;
    const std::optional<Sighting> target = query.scene().sight(claimed.actor);
    const Finding finding = target ? examine(*target) : Finding{TargetDataResult::kFiltered};
    judgement.result = first_failure(judgement.result, finding.result);
    if (finding.found()) judgement.data.hits.push_back(finding.hit);
  }
  keep_nearest(judgement.data.hits);
  return judgement;
}

}  // namespace gasworks::sim
