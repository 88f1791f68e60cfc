// Applying an effect (rule E4).
#pragma once

#include <span>

#include "sim/state/active_effect.h"
#include "sim/state/results.h"

namespace gasworks::sim {

class Simulation;
struct Actor;

struct Application {
  ApplicationResult result = ApplicationResult::kApplied;
  // For an effect with a duration. A reaction may have removed it already.
  Handle handle = Handle::kNone;
};

// With a head start, its clock began that long ago (rule P4).
Application apply_effect(Simulation& sim, Actor& target, EffectSpec spec, Duration head_start = {});

// Puts back an effect that was applied in an earlier match. Nothing turns it away but a full list,
// and nothing that its application did is done again.
Handle reinstate_effect(Simulation& sim, Actor& target, EffectSpec spec);

// Whether applying it now is sure to change nothing.
bool would_be_turned_away(const Simulation& sim, Actor& target, const EffectSpec& spec);

// Applies each as a child of `parent`, which must outlive any reaction.
void apply_child_effects(Simulation& sim, Actor& target, std::span<const EffectId> effects,
                         const EffectSpec& parent);

}  // namespace gasworks::sim
