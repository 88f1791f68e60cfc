// The step `add_targets` (rule C4).

#include "sim/builtins/common/builtin_step.h"
#include "sim/rules/effects/effect_container.h"

namespace gasworks::sim {
namespace {

class AddTargetsStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("spec", &name_, "A kept spec.").required().shorthand().used_as(Use::kUsesSpec);
  }

  bool acts() const override { return false; }

  StepTraits traits() const override { return {.changes_spec = true, .needs = {supply::kActors}}; }

  Flow run(AbilityContext& ability) const override {
    if (ContainerSpec* kept = ability.kept_spec(name_)) {
      const HitList& hits = ability.activation()->target_data.hits;
      add_targets(*kept, {hits.data(), hits.size()});
    }
    return Flow::next();
  }

 private:
  NameId name_;
};

}  // namespace

void register_add_targets_step(Registry& registry) {
  registry.add_step<AddTargetsStep>("add_targets", "Adds the latest target data to a kept spec.");
}

}  // namespace gasworks::sim
