// The step `apply_container_spec` (rule C3).

#include "sim/builtins/common/builtin_step.h"
#include "sim/builtins/common/containers.h"

namespace gasworks::sim {
namespace {

class ApplyContainerSpecStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("spec", &name_, "A kept spec.").required().shorthand().used_as(Use::kUsesSpec);
    parameters.add("while_active", &while_active_, "Remove its effects when the ability ends.");
  }

  Flow run(AbilityContext& ability) const override {
    if (const ContainerSpec* kept = ability.kept_spec(name_)) {
      apply_for_ability(ability, ContainerSpec(*kept), while_active_);
    }
    return Flow::next();
  }

 private:
  NameId name_;
  bool while_active_ = false;
};

}  // namespace

void register_apply_container_spec_step(Registry& registry) {
  registry.add_step<ApplyContainerSpecStep>("apply_container_spec",
                                            "Applies a kept spec to its targets.");
}

}  // namespace gasworks::sim
