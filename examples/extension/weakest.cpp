// The targeting kind `weakest`: a smart heal's choice of target.
#include <limits>

#include "extensions.h"

namespace studio {
namespace {

namespace sim = gasworks::sim;

class WeakestTargeting final : public sim::Targeting {
 public:
  void describe(sim::Parameters& parameters) override {
    parameters.add("attribute", &attribute_, "The attribute to compare.").required();
    parameters.add("range", &range_, "From the owner's centre, in centimetres.").required();
    Targeting::describe(parameters);
  }

  sim::TargetData find(const sim::TargetQuery& query) const override {
    const sim::Vec3 center = query.center();
    const float range = query.length(range_);
    sim::TargetData data{.kind = gives()};
    double least = std::numeric_limits<double>::infinity();
    for (const sim::Sighting& seen : query.near(center, center, range)) {
      const sim::Hit hit = sim::TargetQuery::hit_on(seen, center);
      const double value = sim::read_capture(*seen.actor, {.attribute = attribute_});
      if (hit.distance <= range && value < least) {
        least = value;
        data.hits = {hit};
      }
    }
    return data;
  }

 private:
  sim::AttributeId attribute_;
  sim::Formula range_;
};

}  // namespace

void register_weakest(sim::Registry& registry) {
  registry.add_targeting<WeakestTargeting>("weakest",
                                           "The actor in range with the least of an attribute.");
}

}  // namespace studio
