#include "sim/rules/attributes/attribute_values.h"

#include <algorithm>
#include <cmath>

#include "sim/pack/precision.h"
#include "sim/rules/abilities/gameplay_event.h"
#include "sim/rules/abilities/tasks.h"
#include "sim/rules/actors/death.h"
#include "sim/rules/attributes/aggregation.h"
#include "sim/rules/attributes/counting.h"
#include "sim/rules/attributes/meta_attribute.h"
#include "sim/rules/effects/magnitudes.h"
#include "sim/rules/simulation.h"
#include "sim/rules/tags/owned_tags.h"
#include "sim/rules/world/match_actor.h"
#include "sim/rules/world/score.h"
#include "sim/state/prices.h"

namespace gasworks::sim {
namespace {

// Sets both values and reacts to nothing.
void store_values(Simulation& sim, Actor& actor, AttributeValue& value, double base) {
  const AttributeValue old = value;
  const AttributeRules& rules = rules_of(sim.pack(), actor, value.attribute);
  const Attribute& definition = sim.pack()[value.attribute];
  const Interval bounds = bounds_of(actor, rules);
  Interval reach = reach_of(old.base, rules, bounds);
  if (actor.unreplicated.awaiting_passives && rules.is_kept() && rules.max.attribute &&
      !definition.on_item) {
    reach.highest = kLargestValue;
  }
  // Held modifiers act on no more of a kept base than its bounds let through.
  value.base = round_value(definition, bounds.clamp(reach.clamp(base)));
  const double current = value.modified ? aggregate(sim, actor, value) : value.base;
  value.base = round_value(definition, reach.clamp(base));
  value.current = round_value(definition, bounds.clamp(current));
  if (!sim.options().tracing) return;
  const bool clamped = value.base != round_value(definition, base) ||
                       value.current != round_value(definition, current);
  if (clamped || value.base != old.base || value.current != old.current) {
    sim.report(AttributeChanged{actor.id, value.attribute, old.base, value.base, old.current,
                                value.current, clamped});
  }
}

bool is_at_min(const Pack& pack, const Actor& actor, const AttributeValue& value) {
  const double lowest = bound_value(actor, rules_of(pack, actor, value.attribute).min, 0);
  return value.current <= round_value(pack[value.attribute], lowest);
}

// Stores the new base and leaves the rest for later, if nothing could tell (see deferral.h).
bool store_deferring(Simulation& sim, Actor& actor, AttributeValue& value, double base) {
  AttributeValue unmodified = value;
  unmodified.modified = false;
  store_values(sim, actor, unmodified, base);
  const AttributeRules& rules = rules_of(sim.pack(), actor, value.attribute);
  if ((rules.tag_at_min || rules.event_at_min) &&
      (value.modified || is_at_min(sim.pack(), actor, unmodified) != value.at_min)) {
    return false;
  }
  const bool changed = unmodified.base != value.base;
  if (changed && !sim.deferral.put_off(sim, actor, value.attribute)) return false;
  value.base = unmodified.base;
  if (!value.modified) value.current = unmodified.current;
  return true;
}

// Rule A6. Returns whether the attribute has just reached its minimum.
bool update_at_min(Simulation& sim, Actor& actor, AttributeId attribute) {
  const AttributeRules& rules = rules_of(sim.pack(), actor, attribute);
  if (!rules.tag_at_min && !rules.event_at_min) return false;
  AttributeValue* value = find_attribute(actor, attribute);
  if (value == nullptr) return false;
  const bool at_min = is_at_min(sim.pack(), actor, *value);
  if (at_min == value->at_min) return false;
  value->at_min = at_min;
  if (rules.tag_at_min) set_tag_held(sim, actor, rules.tag_at_min, at_min);
  return at_min;
}

void announce_depletion(Simulation& sim, Actor& actor, AttributeId attribute, TagId event,
                        const EffectSpec* cause) {
  EventPayload payload = event_from(cause, event, actor.id);
  const AttributeDepleted depleted{actor.id, attribute, payload.instigator,
                                   payload.context.ability};
  sim.report(depleted);
  const bool is_kill = is_death(sim, depleted) && count_kill(sim, actor, payload.instigator);
  if (event) send_event(sim, actor, payload);
  // The match hears last, as it may give the victim a new life (rule L4).
  payload.tag = sim.pack().match.events.kill;
  if (is_kill) tell_match(sim, payload);
}

// Rule A4, after `bound` has gone from `old_value` to `new_value`.
void follow_bound(Simulation& sim, Actor& actor, AttributeId bound, double old_value,
                  double new_value, const EffectSpec* cause) {
  sim.work.spend(price::kGlance * actor.asc.attributes.size());
  if (sim.work.exhausted()) return;
  List<AttributeId, 8> bounded;
  for (const AttributeValue& value : actor.asc.attributes) {
    const AttributeRules& rules = rules_of(sim.pack(), actor, value.attribute);
    if (rules.min.attribute == bound || rules.max.attribute == bound) {
      bounded.push_back(value.attribute);
    }
  }
  for (const AttributeId attribute : bounded) {
    const AttributeValue* value = find_attribute(actor, attribute);
    if (value == nullptr) continue;
    const AttributeRules& rules = rules_of(sim.pack(), actor, attribute);
    const bool scales =
        rules.scale_with_max && !rules.is_kept() && rules.max.attribute == bound && old_value != 0;
    const double base = value->base;
    set_base(sim, actor, attribute, scales ? base * new_value / old_value : base, cause);
  }
}

void tell_readers(Simulation& sim, Actor& actor, AttributeId attribute) {
  if (sim.pack()[attribute].linked.read_live) refresh_readers(sim, actor, {attribute, {}});
  signal_tasks(sim, actor, {SignalKind::kAttributeChanged});
}

}  // namespace

const AttributeRules& rules_of(const Pack& pack, const Actor& actor, AttributeId attribute) {
  const Attribute& definition = pack[attribute];
  if (const ItemId item = definition.on_item ? equipped_item(actor) : ItemId{}) {
    const auto* own = find_by(pack[item].attributes, &ItemAttribute::attribute, attribute);
    if (own != nullptr) return own->rules;
  }
  return definition.rules;
}

void set_base(Simulation& sim, Actor& actor, AttributeId attribute, double base,
              const EffectSpec* cause) {
  AttributeValue* value = find_attribute(actor, attribute);
  if (value == nullptr || std::isnan(base) || std::isnan(value->base)) return;
  const Attribute& definition = sim.pack()[attribute];
  if (definition.is_meta) return;
  sim.work.spend(price::kAttributeChange);
  if (std::abs(base) > kLargestCount) {
    // What a bound takes away is no fault.
    const AttributeRules& rules = rules_of(sim.pack(), actor, attribute);
    const double bounded = base > 0 ? std::min(base, bound_value(actor, rules.max, base))
                                    : std::max(base, bound_value(actor, rules.min, base));
    if (std::abs(bounded) > kLargestCount) {
      base = limit_count(sim, actor, attribute, value->base, base);
    }
  }
  if (definition.linked.exact && base != value->base) {
    const AttributeRules& rules = rules_of(sim.pack(), actor, attribute);
    if (rules.is_kept() && base > value->base) note_gain(sim);
    if (rules.is_kept() && base < value->base) note_loss(sim, actor, rules.is_stored());
  }
  if (sim.deferral.is_allowed() && store_deferring(sim, actor, *value, base)) return;

  const UpToDate up_to_date(sim);
  const AttributeValue old = *value;
  store_values(sim, actor, *value, base);
  const bool moved = value->current != old.current;
  const bool changed = moved || value->base != old.base;
  const TagId event = rules_of(sim.pack(), actor, attribute).event_at_min;

  if (moved && definition.linked.bounds_others) {
    follow_bound(sim, actor, attribute, old.current, value->current, cause);
  }
  if (update_at_min(sim, actor, attribute)) announce_depletion(sim, actor, attribute, event, cause);
  if (changed) tell_readers(sim, actor, attribute);
}

double execute_modifier(Simulation& sim, Actor& actor, AttributeId attribute, ModifierOp op,
                        double magnitude, const EffectSpec& cause) {
  const AttributeValue* value = find_attribute(actor, attribute);
  if (value == nullptr) return magnitude;
  sim.trace(ModifierCounted{actor.id, cause.effect, attribute, op, magnitude, false});
  const Attribute& definition = sim.pack()[attribute];
  if (definition.is_meta) {
    const double amount =
        move_through_meta(sim, actor, definition, apply_op(op, 0, magnitude), cause);
    return definition.meta.incoming.given ? amount : magnitude;
  }
  double base = apply_op(op, value->base, magnitude);
  if (op == ModifierOp::kOverride) {
    const AttributeRules& rules = rules_of(sim.pack(), actor, attribute);
    base = overridden_base(sim.pack()[cause.effect], {attribute, value->base}, magnitude, rules,
                           bounds_of(actor, rules));
  }
  const bool sets_outright = op == ModifierOp::kOverride && sim.pack()[cause.effect].is_instant();
  const bool heals = base > value->base && !sets_outright;
  if (!heals || !would_raise_by_accident(sim, actor, attribute, cause))
    set_base(sim, actor, attribute, base, &cause);
  return magnitude;
}

void recompute_attribute(Simulation& sim, Actor& actor, AttributeId attribute,
                         const EffectSpec* cause) {
  AttributeValue* value = find_attribute(actor, attribute);
  if (value == nullptr || std::isnan(value->base) || sim.pack()[attribute].is_meta) return;
  value->modified = true;
  set_base(sim, actor, attribute, value->base, cause);
}

void assign_attributes(Simulation& sim, Actor& actor, std::span<const BaseValue> values) {
  auto& held = actor.asc.attributes;
  List<BaseValue, 32> assigned;
  for (const BaseValue& wanted : values) {
    auto place = held.begin();
    while (place != held.end() && place->attribute < wanted.attribute) ++place;
    if (place == held.end() || place->attribute != wanted.attribute) {
      place = held.insert(place, {wanted.attribute});
    }
    if (sim.pack()[wanted.attribute].is_meta) continue;
    *place = {wanted.attribute, wanted.base, wanted.base, place->at_min, !std::isnan(wanted.base)};
    if (place->modified) assigned.push_back(wanted);
  }

  // Bounds form no loop, so each pass gets at least one more attribute right.
  bool moved = true;
  for (std::size_t pass = 0; moved && pass < assigned.size(); ++pass) {
    moved = false;
    for (const BaseValue& wanted : assigned) {
      AttributeValue& value = *find_attribute(actor, wanted.attribute);
      const double before = value.current;
      store_values(sim, actor, value, wanted.base);
      moved |= value.current != before;
    }
  }

  for (const BaseValue& wanted : assigned) update_at_min(sim, actor, wanted.attribute);
  for (const BaseValue& wanted : assigned) {
    if (sim.pack()[wanted.attribute].linked.bounds_others) {
      follow_bound(sim, actor, wanted.attribute, 0, 0, nullptr);
    }
    tell_readers(sim, actor, wanted.attribute);
  }
}

KeptBases kept_bases(const Pack& pack, const Actor& actor) {
  KeptBases bases;
  for (const AttributeValue& value : actor.asc.attributes) {
    if (pack[value.attribute].rules.is_kept()) bases.push_back({value.attribute, value.base});
  }
  return bases;
}

void cap_kept_bases(Simulation& sim, Actor& actor, const KeptBases& owned) {
  for (const BaseValue& kept : kept_bases(sim.pack(), actor)) {
    Interval reach = bounds_of(actor, sim.pack()[kept.attribute].rules);
    if (const BaseValue* former = find_by(owned, &BaseValue::attribute, kept.attribute)) {
      reach = {-kLargestValue, reach.stretched_to(former->base).highest};
    }
    const double base = find_attribute(actor, kept.attribute)->base;
    if (reach.clamp(base) != base) set_base(sim, actor, kept.attribute, reach.clamp(base));
  }
}

void drop_attribute(Simulation& sim, Actor& actor, AttributeId attribute) {
  const AttributeValue* value = find_attribute(actor, attribute);
  if (value == nullptr) return;
  const TagId tag = value->at_min ? rules_of(sim.pack(), actor, attribute).tag_at_min : TagId{};
  erase_element(actor.asc.attributes, value);
  if (tag) set_tag_held(sim, actor, tag, false);
  tell_readers(sim, actor, attribute);
}

}  // namespace gasworks::sim
