// `place`: one of the level's named places.
#include "sim/builtins/common/whereabouts.h"
#include "sim/pack/registry.h"
#include "sim/rules/simulation.h"
#include "sim/rules/targeting/query.h"

namespace gasworks::sim {
namespace {

class PlaceTargeting : public Targeting {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("name", &name_, "A place that the owner has remembered, or one of the level's.")
        .required()
        .used_as(Use::kPlace);
  }

  TargetDataKind gives() const override { return TargetDataKind::kLocation; }

  TargetData find(const TargetQuery& query) const override {
    return {.kind = gives(),
            .location = place_named(query.sim(), query.owner(), name_)
                            .value_or(feet_of(query.sim().pack(), query.owner()))};
  }

 private:
  NameId name_;
};

}  // namespace

void register_place_targeting(Registry& registry) {
  registry.add_targeting<PlaceTargeting>(
      "place", "A named place. If there is none of that name, where the owner stands.");
}

}  // namespace gasworks::sim
