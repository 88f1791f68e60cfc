// The step `remember_place`.

#include "sim/builtins/common/builtin_step.h"
#include "sim/builtins/common/whereabouts.h"
#include "sim/pack/registry.h"
#include "sim/rules/abilities/ability_context.h"
#include "sim/rules/simulation.h"
#include "sim/rules/world/stance.h"

namespace gasworks::sim {
namespace {

class RememberPlaceStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("as", &name_, "Its name.").required().shorthand().used_as(Use::kKeepsPlace);
    where_.describe(parameters);
  }

  Flow run(AbilityContext& ability) const override {
    const std::optional<Vec3> feet = where_.find(ability);
    if (!feet) return Flow::next();
    Actor& owner = ability.owner();
    const MovementSettings& settings = movement_of(ability.sim().pack(), owner);
    const Vec3 at =
        where_.stand_at(ability, *feet, settings) - Vec3{0, 0, settings.capsule.half_height};
    auto& places = owner.world.remembered_places;
    Place* known = find_by(places, &Place::name, name_);
    (known != nullptr ? *known : places.emplace_back()) = {name_, at};
    return Flow::next();
  }

 private:
  NameId name_;
  Whereabouts where_;
};

}  // namespace

void register_remember_place_step(Registry& registry) {
  registry.add_step<RememberPlaceStep>(
      "remember_place", "Keeps a place under a name, for any of the owner's abilities.");
}

}  // namespace gasworks::sim
