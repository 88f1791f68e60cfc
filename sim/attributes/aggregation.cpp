#include "sim/attributes/aggregation.h"

#include <cmath>
#include <limits>

#include "sim/simulation.h"

namespace gasworks::sim {
namespace {

struct HeldModifier {
  EffectId effect;
  NameId group;
  ModifierOp op = ModifierOp::kAdd;
  double magnitude = 0;
};
using HeldModifiers = List<HeldModifier, 32>;

double distance_from_neutral(const HeldModifier& modifier) {
  switch (modifier.op) {
    case ModifierOp::kAdd:
    case ModifierOp::kAddFinal:
      return std::abs(modifier.magnitude);
    case ModifierOp::kOverride:
      return std::numeric_limits<double>::infinity();
    default:
      return std::abs(modifier.magnitude - 1);
  }
}

// Keeps the list oldest first, with one modifier of each group.
void hold_modifier(HeldModifiers& held, const HeldModifier& modifier) {
  const HeldModifier* rival =
      modifier.group ? find_by(held, &HeldModifier::group, modifier.group) : nullptr;
  if (rival != nullptr) {
    if (distance_from_neutral(modifier) <= distance_from_neutral(*rival)) return;
    erase_element(held, rival);
  }
  held.push_back(modifier);
}

HeldModifiers held_modifiers(const Pack& pack, const Actor& actor, AttributeId attribute) {
  HeldModifiers held;
  for (const ActiveEffect& active : actor.asc.effects) {
    const GameplayEffect& effect = pack[active.spec.effect];
    if (active.inhibited || !effect.holds_modifiers()) continue;
    const std::size_t count = std::min(effect.modifiers.size(), active.magnitudes.size());
    for (std::size_t i = 0; i < count; ++i) {
      const Modifier& modifier = effect.modifiers[i];
      if (modifier.attribute != attribute || std::isnan(active.magnitudes[i])) continue;
      hold_modifier(held, {active.spec.effect, modifier.group, modifier.op,
                           scale_by_stacks(modifier.op, active.magnitudes[i], active.stacks)});
    }
  }
  return held;
}

double combine_modifiers(double base, const HeldModifiers& held) {
  double multiplier = 1;
  double divisor = 1;
  double compound = 1;
  double added_last = 0;
  for (const HeldModifier& modifier : held) {
    switch (modifier.op) {
      case ModifierOp::kAdd:
        base += modifier.magnitude;
        break;
      case ModifierOp::kMultiply:
        multiplier += modifier.magnitude - 1;
        break;
      case ModifierOp::kDivide:
        divisor += modifier.magnitude - 1;
        break;
      case ModifierOp::kMultiplyCompound:
        compound *= modifier.magnitude;
        break;
      case ModifierOp::kAddFinal:
        added_last += modifier.magnitude;
        break;
      case ModifierOp::kOverride:
        return modifier.magnitude;
    }
  }
  // Magnitudes are floats, so 0.3 and 0.7 leave a divisor that is only nearly zero.
  if (std::abs(divisor) < 1e-6) divisor = 1;
  return base * multiplier / divisor * compound + added_last;
}

}  // namespace

double aggregate(Simulation& sim, const Actor& actor, AttributeValue& value) {
  const HeldModifiers held = held_modifiers(sim.pack(), actor, value.attribute);
  value.modified = !held.empty();
  for (const HeldModifier& modifier : held) {
    sim.trace(ModifierCounted{actor.id, modifier.effect, value.attribute, modifier.op,
                              modifier.magnitude, true});
  }
  const double current = combine_modifiers(value.base, held);
  return std::isnan(current) ? value.base : current;
}

}  // namespace gasworks::sim
