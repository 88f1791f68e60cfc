// What an attribute's `min` and `max` allow its base to become (rules A4 and A10).
#pragma once

#include <algorithm>
#include <span>

#include "sim/pack/attribute.h"
#include "sim/pack/modifier.h"

namespace gasworks::sim {

struct Actor;
struct GameplayEffect;

struct Interval {
  double lowest = 0;
  double highest = 0;

  // Where the bounds cross, the minimum wins.
  double clamp(double number) const { return std::max(std::min(number, highest), lowest); }
  Interval stretched_to(double number) const {
    return {std::min(lowest, number), std::max({lowest, highest, number})};
  }
};

// `otherwise` if there is no bound, or it names an attribute that the actor lacks.
double bound_value(const Actor& actor, const Bound& bound, double otherwise);
// `beside` is the attributes of an item that is not equipped, which may bound each other.
Interval bounds_of(const Actor& actor, const AttributeRules& rules,
                   std::span<const BaseValue> beside = {});

// Where a change may take `base`. A kept one that is beyond a bound may stay, but go no further.
inline Interval reach_of(double base, const AttributeRules& rules, const Interval& bounds) {
  return rules.is_kept() ? bounds.stretched_to(base) : bounds;
}

// What an instant `override` of the effect makes of a base, before it is held to its reach.
double overridden_base(const GameplayEffect& effect, const BaseValue& value, double magnitude,
                       const AttributeRules& rules, const Interval& bounds);

}  // namespace gasworks::sim
