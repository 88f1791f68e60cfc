// Making and applying container specs for an ability (rules C2 to C4).
#pragma once

#include "sim/rules/abilities/ability_context.h"
#include "sim/rules/effects/effect_container.h"
#include "sim/rules/simulation.h"
#include "sim/rules/targeting/targeting.h"

namespace gasworks::sim {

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

inline void apply_for_ability(AbilityContext& ability, const ContainerSpec& spec,
                              bool while_active) {
  ability.note_already_hit({spec.targets.data(), spec.targets.size()});
  for (const AppliedEffect& applied : apply_container_spec(ability.sim(), spec)) {
    if (while_active) ability.hold_while_active(applied);
  }
}

}  // namespace gasworks::sim
