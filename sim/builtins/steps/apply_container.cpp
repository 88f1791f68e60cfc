// The step `apply_container` (rule C2).

#include "sim/builtins/common/builtin_step.h"
#include "sim/builtins/common/containers.h"

namespace gasworks::sim {
namespace {

class ApplyContainerStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    request_.describe(parameters);
    parameters.add("while_active", &while_active_, "Remove its effects when the ability ends.");
  }

  Flow run(AbilityContext& ability) const override {
    apply_for_ability(ability, request_.make(ability), while_active_);
    return Flow::next();
  }

 private:
  ContainerRequest request_;
  bool while_active_ = false;
};

}  // namespace

void register_apply_container_step(Registry& registry) {
  registry.add_step<ApplyContainerStep>(
      "apply_container", "Finds a container's targets and applies its effects to them.");
}

}  // namespace gasworks::sim
