#include "sim/attributes/aggregation.h"

#include <cmath>
#include <limits>
#include <optional>

#include "sim/simulation.h"
#include "sim/work/prices.h"

namespace gasworks::sim {
namespace {

struct HeldModifier {
  EffectId effect;
  NameId group;
  ModifierOp op = ModifierOp::kAdd;
  double magnitude = 0;
};

// One modifier of each group, and where it stands among them all.
struct Champion {
  NameId group;
  double distance = 0;
  std::size_t place = 0;
};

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

// Oldest first.
template <class Visit>
void for_each_held(const Pack& pack, const Actor& actor, AttributeId attribute, Visit visit) {
  std::size_t place = 0;
  for (const ActiveEffect& active : actor.asc.effects) {
    const GameplayEffect& effect = pack[active.spec.effect];
    if (active.inhibited || !effect.holds_modifiers()) continue;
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
List<Champion, 16> champions_of(const Pack& pack, const Actor& actor, AttributeId attribute) {
  List<Champion, 16> champions;
  for_each_held(pack, actor, attribute, [&](const HeldModifier& modifier, std::size_t place) {
    if (!modifier.group) return;
    const Champion challenger{modifier.group, distance_from_neutral(modifier), place};
    Champion* champion = find_by(champions, &Champion::group, modifier.group);
    if (champion == nullptr) {
      champions.push_back(challenger);
    } else if (challenger.distance > champion->distance) {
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
    // Magnitudes are floats, so 0.3 and 0.7 leave a divisor that is only nearly zero.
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
      if (champions.empty()) champions = champions_of(sim.pack(), actor, value.attribute);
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
