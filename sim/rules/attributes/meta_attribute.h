// Damage and healing: amounts that pass through an attribute into others (rule A5).
#pragma once

#include "sim/pack/attribute.h"

namespace gasworks::sim {

class Simulation;
struct Actor;
struct EffectSpec;

void move_through_meta(Simulation& sim, Actor& actor, const MetaRules& meta, double amount,
                       const EffectSpec& cause);

}  // namespace gasworks::sim
