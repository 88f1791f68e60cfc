// Damage and healing: amounts that pass through an attribute into others (rule A5).
#pragma once

#include "sim/pack/attribute.h"

namespace gasworks::sim {

class Simulation;
struct Actor;
struct EffectSpec;

// Returns the amount as its `incoming` left it.
double move_through_meta(Simulation& sim, Actor& actor, const Attribute& attribute, double sent,
                         const EffectSpec& cause);

}  // namespace gasworks::sim
