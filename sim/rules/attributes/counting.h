// Keeping persistent attributes to what can be counted exactly (rule A9).
#pragma once

#include "sim/core/ids.h"

namespace gasworks::sim {

class Simulation;
struct Actor;

// `base`, or where it stops, after a fault, if it is too large to count exactly.
double limit_count(Simulation& sim, const Actor& actor, AttributeId attribute, double old_base,
                   double base);
// False, after a fault, if rounding would let some or all of `price` go unpaid.
bool can_count_price(Simulation& sim, const Actor& actor, AttributeId attribute, double balance,
                     double price);

}  // namespace gasworks::sim
