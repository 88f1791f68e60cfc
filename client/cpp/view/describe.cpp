#include "client/cpp/view/describe.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace gasworks::client {
namespace {

constexpr double kUnbounded = std::numeric_limits<double>::infinity();
constexpr double kNotKnown = std::numeric_limits<double>::quiet_NaN();

// The entity's own, or that of the player's equipped item.
std::optional<double> known_value(const State& state, const Entity& entity, Id attribute) {
  const auto hand = std::ranges::find(state.inventory, true, &InventorySlot::equipped);
  if (entity.id == state.self.id && hand != state.inventory.end()) {
    const auto held = std::ranges::find(hand->attributes, attribute, &AttributeValue::attribute);
    if (held != hand->attributes.end()) return held->value;
  }
  return find_attribute(entity, attribute);
}

}  // namespace

AbilityDescription description_of(const msg::Content& tables, const AbilitySpec& spec) {
  AbilityDescription description{.ability = spec.ability,
                                 .input = spec.inputs.empty() ? kNoId : spec.inputs.front(),
                                 .charges = spec.charges};
  if (spec.charges == 0) description.result = "on_cooldown";
  if (std::cmp_less(spec.ability, tables.ability_terms_size())) {
    show_terms(tables.ability_terms(static_cast<int>(spec.ability)), description);
  } else {
    // An older server says nothing.
    description.cooldown = description.range = static_cast<float>(kNotKnown);
  }
  std::erase_if(description.costs, [&](const AbilityDescription::Cost& cost) {
    return std::cmp_greater_equal(cost.attribute, tables.attributes_size());
  });
  return description;
}

void show_terms(const msg::AbilityTerms& terms, AbilityDescription& description) {
  description.costs.clear();
  for (const msg::Cost& cost : terms.costs())
    description.costs.push_back({cost.attribute(), cost.amount()});
  description.max_charges = terms.max_charges();
  description.cooldown = terms.cooldown_seconds();
  description.targeting = terms.targeting();
  description.range = terms.range();
}

std::optional<AttributeBounds> bounds_of(const msg::Content& tables, const State& state,
                                         const Entity& entity, Id attribute) {
  if (!known_value(state, entity, attribute)) return std::nullopt;
  const auto value_of = [&](const msg::Bound& bound) {
    return bound.has_attribute() ? known_value(state, entity, bound.attribute()).value_or(kNotKnown)
                                 : bound.number();
  };
  for (const msg::AttributeBounds& each : tables.attribute_bounds()) {
    if (each.attribute() != attribute || (each.has_item() && each.item() != entity.item)) continue;
    return AttributeBounds{each.has_min() ? value_of(each.min()) : -kUnbounded,
                           each.has_max() ? value_of(each.max()) : kUnbounded};
  }
  return AttributeBounds{-kUnbounded, kUnbounded};
}

}  // namespace gasworks::client
