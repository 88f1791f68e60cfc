// The targeting `targets`.

#include "sim/builtins/common/known_targeting.h"
#include "sim/pack/registry.h"
#include "sim/rules/targeting/query.h"
#include "sim/state/actor.h"

namespace gasworks::sim {
namespace {

class LatestTargeting : public KnownTargeting {
 public:
  TargetDataKind gives() const override { return TargetDataKind::kNone; }

  TargetingTraits traits() const override { return {.needs = {supply::kAnyData}}; }

  TargetData find(const TargetQuery& query) const override {
    const TargetData& latest = query.activation().target_data;
    TargetData data = latest;
    if (data.kind == TargetDataKind::kNone) data.kind = TargetDataKind::kActors;
    data.hits.clear();
    for (const Hit& hit : latest.hits) {
      const std::optional<Sighting> target = query.scene().sight(hit.actor);
      if (target && query.allows(*target->actor)) data.hits.push_back(hit);
    }
    return data;
  }
};

}  // namespace

void register_targets_targeting(Registry& registry) {
  registry.add_targeting<LatestTargeting>("targets", "The latest target data.");
}

}  // namespace gasworks::sim
