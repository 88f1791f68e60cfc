// `self`, `event` and `targets`: what the ability knows already, with nothing to search for.

#include "sim/actors/actor.h"
#include "sim/registry.h"
#include "sim/targeting/kinds/kinds.h"
#include "sim/targeting/query.h"

namespace gasworks::sim {
namespace {

// These name their actors outright, so the owner is left out only if the filter says so.
class KnownTargeting : public Targeting {
 public:
  KnownTargeting() { filter.self = filter.names_actors = true; }
};

class SelfTargeting : public KnownTargeting {
 public:
  // Its point is the `from` socket, which makes a location of any socket.
  TargetData find(const TargetQuery& query) const override {
    TargetData data{.kind = gives()};
    if (query.allows(query.owner())) {
      data.hits.push_back({.actor = query.owner().id, .point = query.center()});
    }
    return data;
  }
};

class EventTargeting : public KnownTargeting {
 public:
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

class LatestTargeting : public KnownTargeting {
 public:
  TargetDataKind gives() const override { return TargetDataKind::kNone; }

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

void register_known_targeting(Registry& registry) {
  registry.add_targeting<SelfTargeting>("self", "The owner.");
  registry.add_targeting<EventTargeting>("event", "The event's target.");
  registry.add_targeting<LatestTargeting>("targets", "The latest target data.");
}

}  // namespace gasworks::sim
