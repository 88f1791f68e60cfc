// The arguments that projectiles and areas share.
#pragma once

#include "sim/pack/parameters.h"
#include "sim/pack/step_traits.h"

namespace gasworks::sim {

inline void describe_hazard(Parameters& parameters, HazardRules& hazard) {
  parameters
      .add("spec", &hazard.spec,
           "The container spec that it carries, as make_container_spec kept it.")
      .required()
      .used_as(Use::kUsesSpec);
  hazard.filter.describe(parameters);
}

}  // namespace gasworks::sim
