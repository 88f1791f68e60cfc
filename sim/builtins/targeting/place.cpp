// `place`: one of the level's named places.
#include "sim/pack/registry.h"
#include "sim/rules/simulation.h"
#include "sim/rules/targeting/query.h"

namespace gasworks::sim {
namespace {

class PlaceTargeting : public Targeting {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("name", &name_, "One of the level's places.").required().used_as(Use::kPlace);
  }

  TargetDataKind gives() const override { return TargetDataKind::kLocation; }

  TargetData find(const TargetQuery& query) const override {
    const Place* place = find_by(query.sim().level().places, &Place::name, name_);
    return {.kind = gives(),
            .location = place != nullptr ? place->at : feet_of(query.sim().pack(), query.owner())};
  }

 private:
  NameId name_;
};

}  // namespace

void register_place_targeting(Registry& registry) {
  registry.add_targeting<PlaceTargeting>(
      "place", "A named place of the level. In a level without it, where the owner stands.");
}

}  // namespace gasworks::sim
