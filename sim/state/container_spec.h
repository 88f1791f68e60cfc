// A container's effects as specs, with the targets found so far (rules C2 to C4).
#pragma once

#include "sim/pack/effect_container.h"
#include "sim/state/effect_spec.h"

namespace gasworks::sim {

struct ContainerSpec {
  List<EffectSpec, 2> specs;
  HitList targets;
  Repeats repeats;
};

struct AppliedEffect {
  ActorId actor;
  Handle handle = Handle::kNone;
};
using AppliedEffects = List<AppliedEffect, 2>;

}  // namespace gasworks::sim
