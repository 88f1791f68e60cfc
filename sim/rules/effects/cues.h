// Gameplay cues (rule E16).
#pragma once

#include "sim/state/effect_spec.h"
#include "sim/state/events.h"

namespace gasworks::sim {

class Simulation;
struct Actor;

void fire_cue(Simulation& sim, const Actor& actor, TagId cue, CueFired::Kind kind,
              const EffectContext& context, double magnitude);

// Fires each of the effect's cues, and keeps the count of those that are active.
void fire_effect_cues(Simulation& sim, Actor& actor, const EffectSpec& spec, CueFired::Kind kind,
                      double magnitude = 0);

}  // namespace gasworks::sim
