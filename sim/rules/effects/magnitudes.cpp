#include "sim/rules/effects/magnitudes.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <optional>

#include "sim/pack/precision.h"
#include "sim/rules/abilities/grants.h"
#include "sim/rules/abilities/tasks.h"
#include "sim/rules/attributes/attribute_values.h"
#include "sim/rules/evaluate.h"
#include "sim/rules/simulation.h"
#include "sim/rules/world/match_actor.h"
#include "sim/state/prices.h"

namespace gasworks::sim {
namespace {

constexpr double kSkippedMagnitude = std::numeric_limits<double>::quiet_NaN();

double magnitude_or_skipped(const Modifier& modifier, FormulaContext& context) {
  const double value = evaluate(modifier.magnitude, context);
  if (!(std::abs(value) <= kLargestValue)) return kSkippedMagnitude;
  return round_magnitude(context.sim.pack()[modifier.attribute], value);
}

// Returns whether the magnitude changed.
bool store_magnitude(Simulation& sim, Actor& actor, ActiveEffect& active, std::size_t index) {
  const GameplayEffect& effect = sim.pack()[active.spec.effect];
  FormulaContext context = formula_context(sim, active.spec, actor, active.stacks);
  double& stored = active.magnitudes[index];
  const double old = stored;
  if (effect.holds_modifiers()) {
    stored = evaluate_magnitude(effect.modifiers[index], context, old);
  } else {
    // A period works its own out. This is a preview, for a client that cannot.
    context.random = nullptr;
    const double preview = magnitude_or_skipped(effect.modifiers[index], context);
    if (!context.read_unknown) stored = preview;
  }
  return std::bit_cast<std::uint64_t>(stored) != std::bit_cast<std::uint64_t>(old);
}

// An attribute whose held modifiers have changed, and the first effect that changed one.
struct Disturbed {
  AttributeId attribute;
  EffectSpec cause;
};

// Returns whether `holder` has any effect that reads `read` live. All take the change in before any
// attribute is recomputed, so that each is recomputed once, and to a value that will stand.
bool refresh_effects_on(Simulation& sim, Actor& holder, const Actor& read, ChangedValue changed) {
  const Pack& pack = sim.pack();
  sim.work.spend(price::kGlance * holder.asc.effects.size());
  bool any_follows = false;
  // A modifier may read what it modifies, and so chase its own tail.
  std::optional<Reaction> reaction;
  List<Disturbed, 4> disturbed;
  List<Handle, 4> lenders;
  for (ActiveEffect& active : holder.asc.effects) {
    if (!follows(pack, holder, active, read.id)) continue;
    any_follows = true;
    const GameplayEffect& effect = pack[active.spec.effect];
    if (const Actor* source = sim.find(active.spec.context.source)) {
      remember_source(sim, active.spec, *source);
    }
    remember_others(sim, active.spec);
    pay_for_searches(sim, active.spec, holder);
    sim.work.spend(price::kGlance * effect.grants.size());
    if (lends_by(pack, effect, changed)) lenders.push_back(active.handle);
    active.magnitudes.resize(effect.modifiers.size(), kSkippedMagnitude);
    for (std::size_t i = 0; i < effect.modifiers.size(); ++i) {
      const Modifier& modifier = effect.modifiers[i];
      sim.work.spend(price::kGlance);
      if (!reads_live(pack, modifier.magnitude, changed)) continue;
      // They share one level of the chain, but each adds to its length.
      if (reaction) {
        ++sim.chain.length;
      } else {
        reaction.emplace(sim, holder.id, active.spec.effect);
      }
      if (!reaction->allowed()) break;
      const Payer payer(sim.work, active.spec.effect);
      sim.work.spend(price::kReader);
      if (store_magnitude(sim, holder, active, i) && effect.holds_modifiers() &&
          !active.inhibited &&
          find_by(disturbed, &Disturbed::attribute, modifier.attribute) == nullptr) {
        disturbed.push_back({modifier.attribute, active.spec});
      }
    }
    sim.work.spend(price::kInstruction * active.spec.captures.size());
  }
  for (const auto& [attribute, cause] : disturbed) {
    recompute_attribute(sim, holder, attribute, &cause);
  }
  for (const Handle lender : lenders) update_lent_levels(sim, holder, lender);
  return any_follows;
}

bool is_touched(const Pack& pack, const Capture& capture, ChangedValue changed) {
  if (capture.attribute) {
    return capture.attribute == changed.attribute ||
           (changed.inventory && pack[capture.attribute].on_item);
  }
  if (capture.tag) return capture.tag == changed.tag;
  if (capture.effect) return capture.effect == changed.effect;
  return changed.inventory || (capture.ability && capture.ability == changed.ability);
}

}  // namespace

double evaluate_magnitude(const Modifier& modifier, FormulaContext& context, double last_known) {
  context.read_unknown = false;
  const double magnitude = magnitude_or_skipped(modifier, context);
  if (context.read_unknown) return last_known;
  if (std::isnan(magnitude)) {
    const Pack& pack = context.sim.pack();
    context.sim.report(Fault{context.target->id, Fault::Kind::kNotFinite,
                             pack[context.spec->effect].name + ": the magnitude for " +
                                 pack[modifier.attribute].name + " is not finite"});
  }
  return magnitude;
}

void store_magnitudes(Simulation& sim, Actor& actor, ActiveEffect& active) {
  const std::size_t count = sim.pack()[active.spec.effect].modifiers.size();
  active.magnitudes.resize(count, kSkippedMagnitude);
  for (std::size_t i = 0; i < count; ++i) store_magnitude(sim, actor, active, i);
}

void recompute_modified(Simulation& sim, Actor& actor, const EffectSpec& spec) {
  const GameplayEffect& effect = sim.pack()[spec.effect];
  if (!effect.holds_modifiers()) return;
  for (const Modifier& modifier : effect.modifiers) {
    recompute_attribute(sim, actor, modifier.attribute, &spec);
  }
}

bool follows(const Pack& pack, const Actor& holder, const ActiveEffect& active, ActorId read) {
  const GameplayEffect::Linked& linked = pack[active.spec.effect].linked;
  return (linked.follows_target && holder.id == read) ||
         (linked.follows_source && active.spec.context.source == read) ||
         (linked.follows_others &&
          (active.spec.context.summoner == read || (pack.match.actor && read.slot == 0)));
}

bool reads_live(const Pack& pack, const Formula& formula, ChangedValue changed) {
  if (!formula.program) return false;
  for (const Instruction& instruction : pack[formula.program].code) {
    const Capture& capture = instruction.capture;
    if (instruction.op == Op::kCapture && !capture.snapshot && is_touched(pack, capture, changed)) {
      return true;
    }
  }
  return false;
}

bool lends_by(const Pack& pack, const GameplayEffect& effect, ChangedValue changed) {
  return std::ranges::any_of(effect.grants, [&](const GrantedAbility& lent) {
    return reads_live(pack, lent.level, changed);
  });
}

void follow_source(Simulation& sim, const Actor& target, EffectSpec& spec) {
  if (sim.is_authority() && sim.pack()[spec.effect].linked.follows_others) {
    remember_others(sim, spec);
    for (Actor* other : {sim.find(spec.context.summoner), match_actor(sim)}) {
      if (other != nullptr) follow_actor(sim, target, *other);
    }
  }
  if (!sim.pack()[spec.effect].linked.follows_source) return;
  Actor* source = sim.find(spec.context.source);
  if (source == nullptr) return;
  remember_source(sim, spec, *source);
  follow_actor(sim, target, *source);
}

void follow_actor(Simulation& sim, const Actor& reader, Actor& read) {
  auto& followers = read.unreplicated.followers;
  sim.work.spend(followers.size());
  if (&read != &reader && !contains(followers, reader.id)) followers.push_back(reader.id);
}

bool awaits_values(const Actor& actor) {
  return std::ranges::any_of(actor.asc.tasks, [](const Task& task) {
    return (task.listens & signals(SignalKind::kAttributeChanged)) != 0;
  });
}

void pay_for_searches(Simulation& sim, const EffectSpec& spec, const Actor& target) {
  const std::uint32_t searches = sim.pack()[spec.effect].linked.searches;
  if (searches == 0) return;
  const Actor* source = sim.find(spec.context.source);
  sim.work.spend(searches * std::max(price::counting(target),
                                     price::counting(source != nullptr ? *source : target)));
}

void refresh_readers(Simulation& sim, Actor& actor, ChangedValue changed) {
  // A change of hands is taken in whole, so that no value dips between the two items.
  if (actor.unreplicated.changing_item &&
      (changed.ability || (changed.attribute && sim.pack()[changed.attribute].on_item))) {
    return;
  }
  refresh_effects_on(sim, actor, actor, changed);
  auto& followers = actor.unreplicated.followers;
  const List<ActorId, 16> told(followers.begin(), followers.end());
  for (const ActorId id : told) {
    if (sim.work.exhausted()) return;
    Actor* follower = sim.find(id);
    const bool follows_on =
        follower != nullptr && refresh_effects_on(sim, *follower, actor, changed);
    const bool waits = follower != nullptr && !actor.unreplicated.changing_item &&
                       signal_tasks(sim, *follower, {SignalKind::kAttributeChanged});
    if (!follows_on && !waits && !actor.unreplicated.changing_item) std::erase(followers, id);
  }
}

void announce_change(Simulation& sim, Actor& actor, ChangedValue changed) {
  const UpToDate up_to_date(sim);
  refresh_readers(sim, actor, changed);
  signal_tasks(sim, actor, {SignalKind::kAttributeChanged});
}

void announce_stacks(Simulation& sim, Actor& actor, EffectId effect) {
  if (sim.pack()[effect].linked.read_live) announce_change(sim, actor, {.effect = effect});
}

}  // namespace gasworks::sim
