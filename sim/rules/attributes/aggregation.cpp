#include "sim/rules/attributes/aggregation.h"

#include <cmath>
#include <optional>
#include <utility>

#include "sim/rules/effects/effect_spec.h"
#include "sim/rules/simulation.h"
#include "sim/state/prices.h"

namespace gasworks::sim {
namespace {

struct HeldModifier {
  EffectId effect;
  NameId group;
  ModifierOp op = ModifierOp::kAdd;
  double magnitude = 0;
};

// How far a modifier would move the base by itself, and, for a base of zero, by what share.
using Strength = std::pair<double, double>;

// One modifier of each group, and where it stands among them all.
struct Champion {
  NameId group;
  Strength strength;
  std::size_t place = 0;
};

Strength strength_of(const HeldModifier& modifier, double base) {
  switch (modifier.op) {
    case ModifierOp::kAdd:
    case ModifierOp::kAddFinal:
      return {std::abs(modifier.magnitude), 0};
    case ModifierOp::kOverride:
      return {std::abs(modifier.magnitude - base), 0};
    default:
      const double share = std::abs(apply_op(modifier.op, 1, modifier.magnitude) - 1);
      return {base == 0 ? 0 : share * std::abs(base), share};
  }
}

// Oldest first.
template <class Visit>
void for_each_held(const Pack& pack, const Actor& actor, AttributeId attribute, Visit visit) {
  const bool on_item = pack[attribute].on_item;
  std::size_t place = 0;
  for (const ActiveEffect& active : actor.asc.effects) {
    const GameplayEffect& effect = pack[active.spec.effect];
    if (active.inhibited || !effect.holds_modifiers()) continue;
    if (on_item && has_put_item_away(active.spec, actor)) continue;
    const std::size_t count = std::min(effect.modifiers.size(), active.magnitudes.size());
    for (std::size_t i = 0; i < count; ++i) {
      const Modifier& modifier = effect.modifiers[i];
      if (modifier.attribute != attribute || std::isnan(active.magnitudes[i])) continue;
      visit(HeldModifier{active.spec.effect, modifier.group, modifier.op,
                         scale_by_stacks(modifier.op, active.magnitudes[i], active.stacks)},
            place++);
    }
  }
}

// Rule A3. The oldest wins a tie.
List<Champion, 16> champions_of(const Pack& pack, const Actor& actor, const AttributeValue& value) {
  List<Champion, 16> champions;
  for_each_held(pack, actor, value.attribute, [&](const HeldModifier& modifier, std::size_t place) {
    if (!modifier.group) return;
    const Champion challenger{modifier.group, strength_of(modifier, value.base), place};
    Champion* champion = find_by(champions, &Champion::group, modifier.group);
    if (champion == nullptr) {
      champions.push_back(challenger);
    } else if (challenger.strength > champion->strength) {
      *champion = challenger;
    }
  });
  return champions;
}

// Rule A2.
class Combination {
 public:
  explicit Combination(double base) : sum_(base) {}

  void add(const HeldModifier& modifier) {
    switch (modifier.op) {
      case ModifierOp::kAdd:
        sum_ += modifier.magnitude;
        break;
      case ModifierOp::kMultiply:
        multiplier_ += modifier.magnitude - 1;
        break;
      case ModifierOp::kDivide:
        divisor_ += modifier.magnitude - 1;
        break;
      case ModifierOp::kMultiplyCompound:
        compound_ *= modifier.magnitude;
        break;
      case ModifierOp::kAddFinal:
        added_last_ += modifier.magnitude;
        break;
      case ModifierOp::kOverride:
        if (!override_) override_ = modifier.magnitude;
        break;
    }
  }

  double result() const {
    // Magnitudes are rounded, so 0.3 and 0.7 leave a divisor that is only nearly zero.
    const double divisor = std::abs(divisor_) < 1e-6 ? 1 : divisor_;
    return override_.value_or(sum_ * multiplier_ / divisor * compound_ + added_last_);
  }

 private:
  double sum_;
  double multiplier_ = 1;
  double divisor_ = 1;
  double compound_ = 1;
  double added_last_ = 0;
  std::optional<double> override_;
};

}  // namespace

double aggregate(Simulation& sim, const Actor& actor, AttributeValue& value) {
  Combination combination(value.base);
  // Most attributes have no groups, so they are looked into only when one is met.
  List<Champion, 16> champions;
  value.modified = false;
  sim.work.spend(price::kGlance * actor.asc.effects.size());
  const auto count = [&](const HeldModifier& modifier, std::size_t place) {
    sim.work.spend(price::kHeldModifier + price::kGlance * champions.size());
    if (modifier.group) {
      if (champions.empty()) champions = champions_of(sim.pack(), actor, value);
      if (find_by(champions, &Champion::place, place) == nullptr) return;
    }
    value.modified = true;
    combination.add(modifier);
    sim.trace(ModifierCounted{actor.id, modifier.effect, value.attribute, modifier.op,
                              modifier.magnitude, true});
  };
  for_each_held(sim.pack(), actor, value.attribute, count);
  const double current = combination.result();
  return std::isnan(current) ? value.base : current;
}

}  // namespace gasworks::sim
