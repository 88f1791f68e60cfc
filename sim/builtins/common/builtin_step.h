// What every built-in step derives from.
#pragma once

#include "sim/pack/registry.h"
#include "sim/rules/abilities/ability_context.h"

namespace gasworks::sim {

// All that is true of it is in its traits, so one that states none is known to have none.
class BuiltinStep : public Step {
 public:
  StepTraits traits() const override { return {}; }
};

}  // namespace gasworks::sim
