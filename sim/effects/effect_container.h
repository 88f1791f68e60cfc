// A targeting rule with a list of effects, and the specs made from one (rules C1 to C4).
#pragma once

#include <span>
#include <vector>

#include "sim/effects/effect_spec.h"

namespace gasworks::sim {

struct EffectContainer {
  TagId tag;
  TargetingId targeting;
  std::vector<EffectId> effects;
  bool per_hit = false;
};

struct ContainerSpec {
  List<EffectSpec, 2> specs;
  HitList targets;
  bool per_hit = false;
};

struct AppliedEffect {
  ActorId actor;
  Handle handle = Handle::kNone;
};
using AppliedEffects = List<AppliedEffect, 2>;

// Keeps to kMaxTargets.
void add_targets(ContainerSpec& spec, std::span<const Hit> hits);

// Returns the active effects that it made. `spec` must outlive any reaction, so pass a copy of one
// that is kept in the state.
AppliedEffects apply_container_spec(Simulation& sim, const ContainerSpec& spec);

}  // namespace gasworks::sim
