// The targeting `self`.

#include "sim/builtins/common/known_targeting.h"
#include "sim/pack/registry.h"
#include "sim/rules/targeting/query.h"
#include "sim/state/actor.h"

namespace gasworks::sim {
namespace {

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

}  // namespace

void register_self_targeting(Registry& registry) {
  registry.add_targeting<SelfTargeting>("self", "The owner.");
}

}  // namespace gasworks::sim
