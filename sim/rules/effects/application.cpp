#include "sim/rules/effects/application.h"

#include <algorithm>

#include "sim/rules/effects/clocks.h"
#include "sim/rules/effects/cues.h"
#include "sim/rules/effects/effect_spec.h"
#include "sim/rules/effects/execution.h"
#include "sim/rules/effects/inhibition.h"
#include "sim/rules/effects/magnitudes.h"
#include "sim/rules/effects/removal.h"
#include "sim/rules/effects/stacking.h"
#include "sim/rules/evaluate.h"
#include "sim/rules/simulation.h"
#include "sim/state/prices.h"

namespace gasworks::sim {
namespace {

bool lacks_caller_value(Simulation& sim, const Actor& target, const EffectSpec& spec) {
  const GameplayEffect& effect = sim.pack()[spec.effect];
  for (const TagId tag : effect.linked.required_callers) {
    if (find_by(spec.callers, &CallerValue::tag, tag) != nullptr) continue;
    sim.report(Fault{target.id, Fault::Kind::kMissingCallerValue,
                     effect.name + ": no caller value was set for " + sim.pack()[tag].name});
    return true;
  }
  return false;
}

bool source_matches(const Pack& pack, const TagQuery& query, const EffectSpec& spec) {
  const AbilityId ability = spec.context.ability;
  return query.holds_for([&](TagId tag) {
    return contains(spec.source_tags, tag) ||
           any_tag_matches(pack.tags, pack[spec.effect].tags, tag) ||
           (ability && any_tag_matches(pack.tags, pack[ability].tags, tag));
  });
}

bool is_payment(const Pack& pack, const Actor& target, const EffectSpec& spec) {
  const AbilityId ability = spec.context.ability;
  return ability && spec.context.source == target.id &&
         (pack[ability].cooldown == spec.effect || pack[ability].cost == spec.effect);
}

bool is_immune(const Pack& pack, const Actor& target, const EffectSpec& spec) {
  const GameplayEffect& effect = pack[spec.effect];
  if (!effect.linked.may_meet_immunity) return false;
  return std::ranges::any_of(target.asc.effects, [&](const ActiveEffect& active) {
    const GameplayEffect& ward = pack[active.spec.effect];
    if (active.inhibited || (ward.immunity.empty() && ward.immunity_from.empty())) return false;
    if (is_payment(pack, target, spec) && !query_names_effect(pack.tags, ward.immunity, effect)) {
      return false;
    }
    return (ward.immunity.empty() || query_selects_effect(pack.tags, ward.immunity, effect)) &&
           source_matches(pack, ward.immunity_from, spec);
  });
}

bool meets_requirements(const GameplayEffect& effect, const Actor& target) {
  return effect.apply_if.allows(target.asc.tags) && !effect.remove_if.selects(target.asc.tags);
}

bool passes_chance(Simulation& sim, Actor& target, const EffectSpec& spec) {
  const Formula& formula = sim.pack()[spec.effect].chance;
  if (!formula.given) return true;
  FormulaContext context = formula_context(sim, spec, target, 1);
  const double chance = evaluate(formula, context);
  return chance >= 1 || roll(context) < chance;
}

enum class Reserve : std::uint8_t { kNone, kCooldowns, kOthers };

Reserve reserve_for(const Pack& pack, const Actor& target, const EffectSpec& spec) {
  const AbilityId ability = spec.context.ability;
  // What no ability applied is the operator's or the level's.
  if (spec.context.source != target.id || !ability) return Reserve::kOthers;
  return pack[ability].cooldown == spec.effect ? Reserve::kCooldowns : Reserve::kNone;
}

bool has_reserved_room(Simulation& sim, const Actor& target, const EffectSpec& spec) {
  const Reserve reserve = reserve_for(sim.pack(), target, spec);
  if (reserve == Reserve::kNone) return false;
  sim.work.spend(price::searching(target));
  const auto shares_it = [&](const ActiveEffect& active) {
    return reserve_for(sim.pack(), target, active.spec) == reserve;
  };
  return std::cmp_less(std::ranges::count_if(target.asc.effects, shares_it),
                       kReservedEffectsPerActor);
}

bool lacks_room(Simulation& sim, Actor& target, const EffectSpec& spec) {
  const GameplayEffect& effect = sim.pack()[spec.effect];
  const bool target_is_full = target.asc.effects.size() >= kMaxEffectsPerActor;
  const bool match_is_full = sim.state.active_effects >= kMaxEffectsPerMatch;
  if (effect.is_instant() || (!target_is_full && !match_is_full) ||
      find_stack(sim, target, spec) != nullptr) {
    return false;
  }
  // Others could fill the match from the reserve of every actor in it, which cooldowns cannot.
  const bool may_draw =
      !match_is_full || reserve_for(sim.pack(), target, spec) == Reserve::kCooldowns;
  if (may_draw && has_reserved_room(sim, target, spec)) return false;
  const std::string full = target_is_full
                               ? "its target already has " + std::to_string(kMaxEffectsPerActor)
                               : "the match already has " + std::to_string(kMaxEffectsPerMatch);
  sim.report(
      Fault{target.id, Fault::Kind::kLimitReached, effect.name + ": " + full + " active effects"});
  return true;
}

// Chance comes last, so that no other refusal makes a roll.
ApplicationResult check_application(Simulation& sim, Actor& target, const EffectSpec& spec) {
  const GameplayEffect& effect = sim.pack()[spec.effect];
  if (lacks_caller_value(sim, target, spec)) return ApplicationResult::kMissingCallerValue;
  if (is_immune(sim.pack(), target, spec)) return ApplicationResult::kImmune;
  if (!meets_requirements(effect, target)) return ApplicationResult::kRequirementsUnmet;
  if (lacks_room(sim, target, spec)) return ApplicationResult::kLimitReached;
  return passes_chance(sim, target, spec) ? ApplicationResult::kApplied
                                          : ApplicationResult::kChanceFailed;
}

// `is_new` is false for one that was applied in an earlier match.
Handle add_active_effect(Simulation& sim, Actor& target, const EffectSpec& spec,
                         Duration head_start, bool is_new) {
  const GameplayEffect& effect = sim.pack()[spec.effect];
  sim.work.spend(price::kActiveEffect);
  const Handle handle = next_handle(target);
  ActiveEffect& active = target.asc.effects.emplace_back();
  if (sim.is_authority()) ++sim.state.active_effects;
  active.handle = handle;
  active.spec = spec;
  active.inhibited = true;
  settle_on(sim.pack(), active.spec, target, 1);
  follow_source(sim, target, active.spec);
  store_magnitudes(sim, target, active);
  if (effect.period.given) restart_period(sim, target, active);
  restart_duration(sim, target, active, head_start);

  if (effect.active_if.allows(target.asc.tags)) {
    bring_into_force(sim, target, active);
    if (is_new && effect.period.given && effect.execute_on_application) {
      execute_periodic(sim, target, handle);
    }
  } else {
    sim.trace(EffectChanged{target.id, spec.effect, EffectChanged::Kind::kInhibited, 1});
    announce_stacks(sim, target, spec.effect);
  }
  return handle;
}

void remove_other_effects(Simulation& sim, Actor& target, const TagQuery& query, Handle own) {
  if (query.empty()) return;
  for (const Handle handle : select_effects(sim, target, {}, query)) {
    if (handle != own) remove_effect(sim, target, handle);
  }
}

}  // namespace

Application apply_effect(Simulation& sim, Actor& target, EffectSpec spec, Duration head_start) {
  const GameplayEffect& effect = sim.pack()[spec.effect];
  if (target.control == Control::kProxy) {
    if (effect.is_instant()) fire_effect_cues(sim, target, spec, CueFired::Kind::kExecuted);
    return {ApplicationResult::kNotPredicted};
  }

  const Reaction reaction(sim, target.id, spec.effect);
  sim.work.spend(price::searching(target));
  pay_for_searches(sim, spec, target);
  snapshot_target(sim, spec, target);
  snapshot_rolls(sim, spec, target);
  ApplicationResult result =
      reaction.allowed() ? check_application(sim, target, spec) : ApplicationResult::kLimitReached;
  Handle handle = Handle::kNone;
  if (result == ApplicationResult::kApplied && !effect.is_instant()) {
    if (const ActiveEffect* stack = find_stack(sim, target, spec)) {
      handle = stack->handle;
      if (!pass_stack_limit(sim, target, handle, spec)) result = ApplicationResult::kOverflowed;
    }
  }
  const Exchange exchange(sim, target.id, spec.context.source);
  sim.report(EffectApplied{target.id, spec.context.source, spec.effect, result, spec.level});
  if (result != ApplicationResult::kApplied) return {result};

  if (effect.is_instant()) {
    execute_instant(sim, target, spec);
  } else if (handle != Handle::kNone) {
    add_stack(sim, target, *find_effect(target, handle), spec, head_start);
  } else {
    handle = add_active_effect(sim, target, spec, head_start, true);
  }
  remove_other_effects(sim, target, effect.removes_effects, handle);
  apply_child_effects(sim, target, effect.on_apply, spec);
  return {result, handle};
}

Handle reinstate_effect(Simulation& sim, Actor& target, EffectSpec spec) {
  if (target.asc.effects.size() >= kMaxEffectsPerActor) return Handle::kNone;
  snapshot_target(sim, spec, target);
  snapshot_rolls(sim, spec, target);
  return add_active_effect(sim, target, spec, {}, false);
}

bool would_be_turned_away(const Simulation& sim, Actor& target, const EffectSpec& spec) {
  const GameplayEffect& effect = sim.pack()[spec.effect];
  return is_immune(sim.pack(), target, spec) || !meets_requirements(effect, target) ||
         overflows_to_no_effect(sim, target, spec);
}

void apply_child_effects(Simulation& sim, Actor& target, std::span<const EffectId> effects,
                         const EffectSpec& parent) {
  for (const EffectId effect : effects) {
    const UpToDate up_to_date(sim);
    apply_effect(sim, target, make_child_spec(sim, effect, parent));
  }
}

}  // namespace gasworks::sim
