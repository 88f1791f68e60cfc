#include "sim/rules/abilities/grants.h"

#include <algorithm>
#include <optional>

#include "sim/rules/abilities/activation.h"
#include "sim/rules/abilities/ending.h"
#include "sim/rules/abilities/passives.h"
#include "sim/rules/effects/effect_spec.h"
#include "sim/rules/effects/magnitudes.h"
#include "sim/rules/evaluate.h"
#include "sim/rules/simulation.h"
#include "sim/state/prices.h"

namespace gasworks::sim {
namespace {

// Brings the ability's spec in line with its grants. Returns whether it has any.
bool update_spec(const Simulation& sim, Actor& actor, AbilityId ability) {
  std::int32_t level = 0;
  bool input_down = false;
  bool granted = false;
  for (const AbilityGrant& grant : actor.asc.grants) {
    if (grant.ability != ability) continue;
    level = std::max(level, grant.level);
    input_down |= contains(actor.asc.inputs_down, grant.input);
    granted = true;
  }
  if (!granted) return false;

  AbilitySpec* spec = find_ability(actor, ability);
  if (spec == nullptr) {
    spec = &actor.asc.abilities.emplace_back();
    spec->ability = ability;
    spec->ready_since = sim.now();
  }
  spec->level = level;
  for (Activation& running : actor.asc.activations) {
    if (running.ability == ability) running.level = level;
  }
  if (spec->input_down != input_down)
    (input_down ? spec->pressed_at : spec->released_at) = sim.now();
  spec->input_down = input_down;
  return true;
}

void announce_grants(Simulation& sim, Actor& actor, AbilityId ability) {
  if (sim.pack()[ability].linked.read_live) announce_change(sim, actor, {.ability = ability});
}

// `last_known` stands in for a level that a client cannot work out.
std::int32_t lent_level(Simulation& sim, Actor& actor, const ActiveEffect& lender,
                        const GrantedAbility& lent, std::optional<std::int32_t> last_known = {}) {
  FormulaContext context = formula_context(sim, lender.spec, actor, lender.stacks);
  context.lender = lender.handle;
  context.lent = lent.ability;
  const std::int32_t level = to_whole(evaluate(lent.level, context), 0, kMaxAbilityLevel);
  return context.read_unknown ? last_known.value_or(level) : level;
}

// Nothing reacts yet: follow it with announce_grants and start_pending_passives.
void add_grant(const Simulation& sim, Actor& actor, const AbilityGrant& grant) {
  const bool is_new = !is_granted(actor, grant.ability);
  actor.asc.grants.push_back(grant);
  update_spec(sim, actor, grant.ability);
  if (is_new && sim.pack()[grant.ability].activate_on == ActivateOn::kGrant) {
    find_ability(actor, grant.ability)->passive_pending = true;
  }
}

template <class Predicate>
void revoke_where(Simulation& sim, Actor& actor, Predicate revoked) {
  List<AbilityId, 8> affected;
  for (const AbilityGrant& grant : actor.asc.grants) {
    if (revoked(grant)) affected.push_back(grant.ability);
  }
  if (affected.empty()) return;
  // The grants go first, so that nothing can start the ability while it is being cancelled.
  std::erase_if(actor.asc.grants, revoked);
  for (const AbilityId ability : affected) {
    if (update_spec(sim, actor, ability)) continue;
    cancel_ability(sim, actor, ability);
    if (update_spec(sim, actor, ability)) continue;
    std::erase_if(actor.asc.abilities,
                  [ability](const AbilitySpec& spec) { return spec.ability == ability; });
  }
  for (const AbilityId ability : affected) announce_grants(sim, actor, ability);
}

// Cuts a lent grant loose from its effect. One like it from an earlier loan is absorbed, so that
// repeated loans do not pile up.
void leave_behind(Actor& actor, Handle effect, const GrantedAbility& lent) {
  const bool until_ended = lent.removal == RemovalPolicy::kAfterEnd;
  AbilityGrant left{lent.ability, 0, lent.input, GrantSource::kEffect, Handle::kNone, until_ended};
  bool was_lent = false;
  const auto is_alike = [&](const AbilityGrant& grant) {
    return grant.source == GrantSource::kEffect && grant.ability == lent.ability &&
           grant.input == lent.input &&
           (grant.effect == effect ||
            (grant.effect == Handle::kNone && grant.until_ended == until_ended));
  };
  for (const AbilityGrant& grant : actor.asc.grants) {
    if (!is_alike(grant)) continue;
    left.level = std::max(left.level, grant.level);
    was_lent |= grant.effect == effect;
  }
  if (!was_lent) return;
  std::erase_if(actor.asc.grants, is_alike);
  actor.asc.grants.push_back(left);
}

// Nothing for the sources that take back what they give by themselves.
std::optional<Lifetime> lifetime_of(GrantSource source) {
  for (const Lifetime keep : {Lifetime::kLife, Lifetime::kMatch, Lifetime::kProfile}) {
    if (source_for(keep) == source) return keep;
  }
  return std::nullopt;
}

}  // namespace

GrantSource source_for(Lifetime keep) {
  if (keep == Lifetime::kProfile) return GrantSource::kStored;
  return keep == Lifetime::kMatch ? GrantSource::kMatch : GrantSource::kLife;
}

bool lasts_for(const AbilityGrant& grant, Lifetime keep) {
  return grant.source == GrantSource::kPawn || lifetime_of(grant.source) >= keep;
}

void grant_ability(Simulation& sim, Actor& actor, const AbilityGrant& grant) {
  if (lifetime_of(grant.source)) {
    for (AbilityGrant& old : actor.asc.grants) {
      if (old.ability != grant.ability || old.source != grant.source) continue;
      old = grant;
      update_spec(sim, actor, grant.ability);
      announce_grants(sim, actor, grant.ability);
      return;
    }
  }
  add_grant(sim, actor, grant);
  announce_grants(sim, actor, grant.ability);
  start_pending_passives(sim, actor);
}

void revoke_ability(Simulation& sim, Actor& actor, AbilityId ability, GrantSource source) {
  revoke_where(sim, actor, [&](const AbilityGrant& grant) {
    return grant.ability == ability && grant.source == source;
  });
}

const AbilityGrant* find_grant(const Actor& actor, AbilityId ability, GrantSource source) {
  for (const AbilityGrant& grant : actor.asc.grants) {
    if (grant.ability == ability && grant.source == source) return &grant;
  }
  return nullptr;
}

std::optional<std::int32_t> lasting_level(const Actor& actor, AbilityId ability, Lifetime keep) {
  std::optional<std::int32_t> level;
  for (const AbilityGrant& grant : actor.asc.grants) {
    if (grant.ability != ability || !lasts_for(grant, keep)) continue;
    level = std::max(level.value_or(0), grant.level);
  }
  return level;
}

bool is_granted(const Actor& actor, AbilityId ability) {
  for (const AbilityGrant& grant : actor.asc.grants) {
    if (grant.ability == ability && !grant.until_ended) return true;
  }
  return false;
}

TagId input_bound_to(const Actor& actor, AbilityId ability) {
  for (const AbilityGrant& grant : actor.asc.grants) {
    if (grant.ability == ability && grant.input) return grant.input;
  }
  return {};
}

void grant_abilities(Simulation& sim, Actor& actor, std::span<const GrantedAbility> abilities,
                     GrantSource source) {
  for (const GrantedAbility& granted : abilities) {
    const std::int32_t level = to_whole(granted.level.constant, 0, kMaxAbilityLevel);
    add_grant(sim, actor, {granted.ability, level, granted.input, source});
  }
  for (const GrantedAbility& granted : abilities) announce_grants(sim, actor, granted.ability);
  start_pending_passives(sim, actor);
}

void revoke_abilities(Simulation& sim, Actor& actor, GrantSource source) {
  revoke_where(sim, actor, [source](const AbilityGrant& grant) { return grant.source == source; });
}

void lend_abilities(Simulation& sim, Actor& actor, Handle effect) {
  const ActiveEffect* active = find_effect(actor, effect);
  // Reactions to its tags may have inhibited it, or even resumed it and lent them already.
  if (active == nullptr || active->inhibited ||
      find_by(actor.asc.grants, &AbilityGrant::effect, effect) != nullptr) {
    return;
  }
  const std::vector<GrantedAbility>& loans = sim.pack()[active->spec.effect].grants;
  for (const GrantedAbility& lent : loans) {
    const std::int32_t level = lent_level(sim, actor, *active, lent);
    add_grant(sim, actor, {lent.ability, level, lent.input, GrantSource::kEffect, effect});
  }
  for (const GrantedAbility& lent : loans) announce_grants(sim, actor, lent.ability);
  start_pending_passives(sim, actor);
}

void update_lent_levels(Simulation& sim, Actor& actor, Handle effect) {
  const ActiveEffect* active = find_effect(actor, effect);
  if (active == nullptr || active->inhibited) return;
  // One level may read another, and so chase its own tail.
  const Reaction reaction(sim, actor.id, active->spec.effect);
  if (!reaction.allowed()) return;
  sim.work.spend(price::counting(actor));
  const std::vector<GrantedAbility>& loans = sim.pack()[active->spec.effect].grants;
  List<AbilityId, 4> changed;
  // Its grants stand in the order of its list.
  auto lent = loans.begin();
  for (AbilityGrant& grant : actor.asc.grants) {
    if (grant.effect != effect || lent == loans.end()) continue;
    const std::int32_t level = lent_level(sim, actor, *active, *lent++, grant.level);
    if (level == grant.level) continue;
    grant.level = level;
    sim.work.spend(price::counting(actor));
    update_spec(sim, actor, grant.ability);
    changed.push_back(grant.ability);
  }
  for (const AbilityId ability : changed) announce_grants(sim, actor, ability);
}

void recall_abilities(Simulation& sim, Actor& actor, Handle effect, EffectId definition) {
  const ActiveEffect* active = find_effect(actor, effect);
  if (active != nullptr && !active->inhibited) return;
  const std::vector<GrantedAbility>& grants = sim.pack()[definition].grants;
  for (const GrantedAbility& lent : grants) {
    if (lent.removal != RemovalPolicy::kCancel) leave_behind(actor, effect, lent);
  }
  revoke_where(sim, actor, [effect](const AbilityGrant& grant) { return grant.effect == effect; });
  for (const GrantedAbility& lent : grants) revoke_if_due(sim, actor, lent.ability);
}

void revoke_if_due(Simulation& sim, Actor& actor, AbilityId ability) {
  if (is_active(actor, ability)) return;
  revoke_where(sim, actor, [ability](const AbilityGrant& grant) {
    return grant.until_ended && grant.ability == ability;
  });
}

}  // namespace gasworks::sim
