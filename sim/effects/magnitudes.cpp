#include "sim/effects/magnitudes.h"

#include <bit>
#include <cmath>
#include <limits>

#include "sim/attributes/attribute_values.h"
#include "sim/formulas/evaluate.h"
#include "sim/simulation.h"

namespace gasworks::sim {
namespace {

constexpr float kSkippedMagnitude = std::numeric_limits<float>::quiet_NaN();

float finite_or_skipped(double value) {
  return std::abs(value) <= std::numeric_limits<float>::max() ? static_cast<float>(value)
                                                              : kSkippedMagnitude;
}

bool reads_live(const Pack& pack, const Formula& formula, ChangedValue changed) {
  if (!formula.program) return false;
  for (const Instruction& instruction : pack[formula.program].code) {
    const Capture& capture = instruction.capture;
    if (instruction.op != Op::kCapture || capture.snapshot) continue;
    if (capture.aspect == Capture::Aspect::kHasTag ? capture.tag == changed.tag
                                                   : capture.attribute == changed.attribute) {
      return true;
    }
  }
  return false;
}

// Returns whether the magnitude changed.
bool store_magnitude(Simulation& sim, Actor& actor, ActiveEffect& active, std::size_t index) {
  const GameplayEffect& effect = sim.pack()[active.spec.effect];
  FormulaContext context = formula_context(sim, active.spec, actor, active.stacks);
  float& stored = active.magnitudes[index];
  const float old = stored;
  if (effect.holds_modifiers()) {
    stored = evaluate_magnitude(effect.modifiers[index], context, old);
  } else {
    // A period works its own out. This is a preview, for a client that cannot.
    context.random = nullptr;
    const double preview = evaluate(effect.modifiers[index].magnitude, context);
    if (!context.read_unknown) stored = finite_or_skipped(preview);
  }
  return std::bit_cast<std::uint32_t>(stored) != std::bit_cast<std::uint32_t>(old);
}

void refresh_effect(Simulation& sim, Actor& actor, Handle handle, ChangedValue changed) {
  ActiveEffect* active = find_effect(actor, handle);
  if (active == nullptr) return;
  if (const Actor* source = sim.find(active->spec.context.source)) {
    remember_source(sim, active->spec, *source);
  }
  // A modifier may read what it modifies, and so chase its own tail.
  const Reaction reaction(sim, actor.id, active->spec.effect);
  if (!reaction.allowed()) return;
  const GameplayEffect& effect = sim.pack()[active->spec.effect];
  active->magnitudes.resize(effect.modifiers.size(), kSkippedMagnitude);
  bool moved = false;
  for (std::size_t i = 0; i < effect.modifiers.size(); ++i) {
    if (reads_live(sim.pack(), effect.modifiers[i].magnitude, changed)) {
      moved |= store_magnitude(sim, actor, *active, i);
    }
  }
  if (moved && !active->inhibited) recompute_modified(sim, actor, EffectSpec(active->spec));
}

// Returns whether `holder` has any effect that reads `read` live.
bool refresh_effects_on(Simulation& sim, Actor& holder, const Actor& read, ChangedValue changed) {
  const auto readers = handles_where(holder.asc.effects, [&](const ActiveEffect& active) {
    const GameplayEffect::Linked& linked = sim.pack()[active.spec.effect].linked;
    return (linked.follows_target && &holder == &read) ||
           (linked.follows_source && active.spec.context.source == read.id);
  });
  for (const Handle handle : readers) refresh_effect(sim, holder, handle, changed);
  return !readers.empty();
}

}  // namespace

float evaluate_magnitude(const Modifier& modifier, FormulaContext& context, float last_known) {
  context.read_unknown = false;
  const float magnitude = finite_or_skipped(evaluate(modifier.magnitude, context));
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

void follow_source(Simulation& sim, const Actor& target, EffectSpec& spec) {
  if (!sim.pack()[spec.effect].linked.follows_source) return;
  Actor* source = sim.find(spec.context.source);
  if (source == nullptr) return;
  remember_source(sim, spec, *source);
  auto& followers = source->unreplicated.followers;
  if (source != &target && !contains(followers, target.id)) followers.push_back(target.id);
}

void refresh_readers(Simulation& sim, Actor& actor, ChangedValue changed) {
  refresh_effects_on(sim, actor, actor, changed);
  auto& followers = actor.unreplicated.followers;
  const List<ActorId, 16> told(followers.begin(), followers.end());
  for (const ActorId id : told) {
    Actor* follower = sim.find(id);
    if (follower == nullptr || !refresh_effects_on(sim, *follower, actor, changed)) {
      std::erase(followers, id);
    }
  }
}

}  // namespace gasworks::sim
