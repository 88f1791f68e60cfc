#include "sim/rules/abilities/commit.h"

#include <algorithm>

#include "sim/pack/precision.h"
#include "sim/rules/abilities/ability_context.h"
#include "sim/rules/abilities/forecast.h"
#include "sim/rules/attributes/attribute_values.h"
#include "sim/rules/attributes/counting.h"
#include "sim/rules/effects/application.h"
#include "sim/rules/effects/removal.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {

bool is_on_cooldown(const Pack& pack, const Actor& actor, AbilityId ability) {
  const EffectId cooldown = pack[ability].cooldown;
  return cooldown && actor.asc.tags.has_any(pack[cooldown].granted_tags);
}

Duration cooldown_left(const Simulation& sim, const Actor& actor, AbilityId ability) {
  const Pack& pack = sim.pack();
  Duration longest{};
  if (!is_on_cooldown(pack, actor, ability)) return longest;
  const TagList& tags = pack[pack[ability].cooldown].granted_tags;
  for (const ActiveEffect& active : actor.asc.effects) {
    if (active.holds_tags &&
        any_tag_matches(pack.tags, pack[active.spec.effect].granted_tags, tags)) {
      longest = std::max(longest, active.expires - sim.now());
    }
  }
  return std::min(longest, kLongestDuration);
}

std::int32_t charges_left(const Pack& pack, const Actor& actor, AbilityId ability) {
  const EffectId cooldown = pack[ability].cooldown;
  if (!cooldown) return 1;
  if (is_on_cooldown(pack, actor, ability)) return 0;
  return std::max(1, pack[cooldown].stacking.grant_tags_at - count_stacks(actor, cooldown));
}

bool can_afford(Simulation& sim, Actor& actor, AbilityId ability, std::int32_t level,
                PredictionKey key, const EventPayload* event) {
  const Pack& pack = sim.pack();
  const EffectId cost = pack[ability].cost;
  if (!cost) return true;
  EffectSpec spec = make_spec(sim, cost, &actor, level);
  spec.context.ability = ability;
  spec.context.key = key;
  snapshot_target(sim, spec, actor);
  FormulaContext context = formula_context(sim, spec, actor, 1);
  context.random = nullptr;
  if (event != nullptr) context.event = event;

  // Nine float subtractions of 0.1 from 1 leave a hair less than 0.1.
  constexpr double kRoundingAllowance = 1e-5;
  // Two modifiers of one attribute must be affordable together.
  List<BaseValue, 4> left;
  for (const Modifier& modifier : pack[cost].modifiers) {
    if (modifier.op != ModifierOp::kAdd) continue;
    const Attribute& attribute = pack[modifier.attribute];
    const double change = round_magnitude(attribute, evaluate(modifier.magnitude, context));
    if (!(change < 0)) continue;
    const AttributeValue* value = find_attribute(actor, modifier.attribute);
    if (value == nullptr) return false;
    BaseValue* balance = find_by(left, &BaseValue::attribute, modifier.attribute);
    if (balance == nullptr)
      balance = &left.emplace_back(BaseValue{modifier.attribute, value->current});
    const double before = balance->base;
    balance->base = round_value(attribute, add_amounts(before, change));
    const double lowest = bound_value(actor, rules_of(pack, actor, modifier.attribute).min, 0);
    if (balance->base < lowest - kRoundingAllowance) return false;
    if (!can_count_price(sim, actor, modifier.attribute, before, -change)) return false;
  }
  return true;
}

void pay(AbilityContext& ability, CommitPart part) {
  Simulation& sim = ability.sim();
  const GameplayAbility& definition = ability.ability();
  // The cooldown comes first, so that whatever reacts to the cost cannot start the ability again.
  if (definition.cooldown && part != CommitPart::kCost) {
    const Activation* activation = ability.activation();
    // A charge comes back without a moment of readiness to hold a head start against.
    const bool has_charges = sim.pack()[definition.cooldown].stacking.grant_tags_at > 1;
    apply_effect(sim, ability.owner(), ability.make_spec(definition.cooldown),
                 activation != nullptr && !has_charges ? activation->lateness : Duration{});
  }
  if (definition.cost && part != CommitPart::kCooldown) {
    const StepExchange exchange(ability);
    apply_effect(sim, ability.owner(), ability.make_spec(definition.cost));
  }
}

void commit(AbilityContext& ability, CommitPart part) {
  Simulation& sim = ability.sim();
  Actor& owner = ability.owner();
  const bool ready =
      part == CommitPart::kCost || !is_on_cooldown(sim.pack(), owner, ability.ability_id());
  if (ready &&
      (part == CommitPart::kCooldown ||
       can_afford(sim, owner, ability.ability_id(), ability.level(), ability.key())) &&
      !would_pay_in_vain(ability)) {
    pay(ability, part);
  } else {
    ability.cancel();
  }
}

}  // namespace gasworks::sim
