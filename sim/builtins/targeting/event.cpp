// The targeting `event`.

#include "sim/builtins/common/known_targeting.h"
#include "sim/pack/registry.h"
#include "sim/rules/targeting/query.h"
#include "sim/state/actor.h"

namespace gasworks::sim {
namespace {

class EventTargeting : public KnownTargeting {
 public:
  TargetingTraits traits() const override { return {.needs = {supply::kEvent}}; }

  TargetData find(const TargetQuery& query) const override {
    TargetData data{.kind = gives()};
    const EventPayload& event = query.event();
    const std::optional<Sighting> target = query.scene().sight(event.target);
    if (!target || !query.allows(*target->actor)) return data;
    if (event.context.has_hit && event.context.hit.actor == event.target) {
      data.hits.push_back(event.context.hit);
    } else {
      data.hits.push_back(TargetQuery::hit_on(*target, query.center()));
    }
    return data;
  }
};

}  // namespace

void register_event_targeting(Registry& registry) {
  registry.add_targeting<EventTargeting>("event", "The event's target.");
}

}  // namespace gasworks::sim
