// The steps that make and apply container specs (rules C2 to C4).
#include "sim/abilities/steps/steps.h"
#include "sim/simulation.h"

namespace gasworks::sim {
namespace {

// The arguments from which a container spec is made.
struct ContainerRequest {
  TagId tag;
  Formula level;
  std::vector<CallerFormula> callers;

  void describe(Parameters& parameters) {
    parameters.add("tag", &tag, "The container; if absent, the one named by the event's tag.")
        .shorthand()
        .used_as(Use::kContainer);
    parameters.add("level", &level, "Its effects' level; the ability's if absent.");
    parameters.add("caller", &callers, "Values for its effects' caller().");
  }

  ContainerSpec make(AbilityContext& ability) const {
    ContainerSpec spec;
    const EffectContainer* container = find_by(ability.ability().containers, &EffectContainer::tag,
                                               tag ? tag : ability.event().tag);
    if (container == nullptr || ability.owner().unreplicated.leaving) return spec;
    spec.repeats = container->repeats;
    if (container->targeting) {
      const TargetData found = run_targeting(ability, container->targeting);
      add_targets(spec, {found.hits.data(), found.hits.size()});
    }
    for (const EffectId effect : container->effects) {
      spec.specs.push_back(ability.make_spec(effect, level, callers));
    }
    return spec;
  }
};

void apply_for_ability(AbilityContext& ability, const ContainerSpec& spec, bool while_active) {
  ability.note_already_hit({spec.targets.data(), spec.targets.size()});
  for (const AppliedEffect& applied : apply_container_spec(ability.sim(), spec)) {
    if (while_active) ability.hold_while_active(applied);
  }
}

class ApplyContainerStep final : public Step {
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

class MakeContainerSpecStep final : public Step {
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

class AddTargetsStep final : public Step {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("spec", &name_, "A kept spec.").required().shorthand().used_as(Use::kUsesSpec);
  }

  bool acts() const override { return false; }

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

class ApplyContainerSpecStep final : public Step {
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

void register_containers(Registry& registry) {
  registry.add_step<ApplyContainerStep>(
      "apply_container", "Finds a container's targets and applies its effects to them.");
  registry.add_step<MakeContainerSpecStep>(
      "make_container_spec",
      "Finds a container's targets, takes its snapshots and keeps it for later.");
  registry.add_step<AddTargetsStep>("add_targets", "Adds the latest target data to a kept spec.");
  registry.add_step<ApplyContainerSpecStep>("apply_container_spec",
                                            "Applies a kept spec to its targets.");
}

}  // namespace gasworks::sim
