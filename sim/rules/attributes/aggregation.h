// From a base value and held modifiers to a current value (rules A2 and A3).
#pragma once

#include "sim/pack/attribute.h"
#include "sim/state/attribute_value.h"

namespace gasworks::sim {

class Simulation;
struct Actor;

// Before clamping. Also notes in `value` whether any modifier is held.
double aggregate(Simulation& sim, const Actor& actor, AttributeValue& value);

}  // namespace gasworks::sim
