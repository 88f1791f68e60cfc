#include "sim/rules/attributes/bounds.h"

#include <cmath>

#include "sim/pack/gameplay_effect.h"
#include "sim/pack/precision.h"
#include "sim/state/actor.h"

namespace gasworks::sim {

double bound_value(const Actor& actor, const Bound& bound, double otherwise) {
  if (!bound.attribute) return bound.given ? bound.number : otherwise;
  const AttributeValue* value = find_attribute(actor, bound.attribute);
  return value != nullptr && !std::isnan(value->current) ? value->current : otherwise;
}

Interval bounds_of(const Actor& actor, const AttributeRules& rules,
                   std::span<const BaseValue> beside) {
  const auto limit = [&](const Bound& bound, double otherwise) {
    const BaseValue* sibling = find_by(beside, &BaseValue::attribute, bound.attribute);
    return sibling != nullptr ? sibling->base : bound_value(actor, bound, otherwise);
  };
  return {limit(rules.min, -kLargestValue), limit(rules.max, kLargestValue)};
}

double overridden_base(const GameplayEffect& effect, const BaseValue& value, double magnitude,
                       const AttributeRules& rules, const Interval& bounds) {
  if (!rules.is_kept() || contains(effect.linked.reads_base, value.attribute)) return magnitude;
  // What was worked out from the value as it shows says nothing of the part that a bound hides.
  const double shown = bounds.clamp(value.base);
  if (magnitude == shown) return value.base;
  const bool is_relative = contains(effect.linked.reads_current, value.attribute);
  return is_relative ? magnitude + (value.base - shown) : magnitude;
}

}  // namespace gasworks::sim
