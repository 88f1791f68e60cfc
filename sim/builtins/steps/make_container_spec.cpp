// The step `make_container_spec` (rule C3).

#include "sim/builtins/common/builtin_step.h"
#include "sim/builtins/common/containers.h"

namespace gasworks::sim {
namespace {

class MakeContainerSpecStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    request_.describe(parameters);
    parameters.add("as", &name_, "The name to keep it under.").required().used_as(Use::kKeepsSpec);
  }

  bool acts() const override { return false; }

  Flow run(AbilityContext& ability) const override {
    ContainerSpec spec = request_.make(ability);
    if (ContainerSpec* kept = ability.kept_spec(name_)) {
      *kept = std::move(spec);
    } else if (Activation* activation = ability.activation()) {
      activation->kept_specs.push_back({name_, std::move(spec)});
    }
    return Flow::next();
  }

 private:
  ContainerRequest request_;
  NameId name_;
};

}  // namespace

void register_make_container_spec_step(Registry& registry) {
  registry.add_step<MakeContainerSpecStep>(
      "make_container_spec",
      "Finds a container's targets, takes its snapshots and keeps it for later.");
}

}  // namespace gasworks::sim
