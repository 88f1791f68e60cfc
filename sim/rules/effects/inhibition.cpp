#include "sim/rules/effects/inhibition.h"

#include "sim/rules/abilities/grants.h"
#include "sim/rules/abilities/passives.h"
#include "sim/rules/effects/clocks.h"
#include "sim/rules/effects/cues.h"
#include "sim/rules/effects/execution.h"
#include "sim/rules/effects/magnitudes.h"
#include "sim/rules/effects/removal.h"
#include "sim/rules/simulation.h"
#include "sim/rules/tags/owned_tags.h"
#include "sim/state/prices.h"

namespace gasworks::sim {
namespace {

void inhibit_effect(Simulation& sim, Actor& actor, ActiveEffect& active) {
  const ActiveEffect former = active;
  active.inhibited = true;
  active.holds_tags = false;
  sim.trace(
      EffectChanged{actor.id, active.spec.effect, EffectChanged::Kind::kInhibited, active.stacks});
  release_holdings(sim, actor, former);
}

void resume_effect(Simulation& sim, Actor& actor, ActiveEffect& active) {
  // An effect that grants the tag that inhibits it would go on and off for ever.
  const Reaction reaction(sim, actor.id, active.spec.effect);
  if (!reaction.allowed()) return;
  const GameplayEffect& effect = sim.pack()[active.spec.effect];
  const Handle handle = active.handle;
  const ResumePolicy policy = effect.period.given ? effect.on_resume : ResumePolicy::kKeep;
  sim.trace(
      EffectChanged{actor.id, active.spec.effect, EffectChanged::Kind::kResumed, active.stacks});
  if (policy != ResumePolicy::kKeep) restart_period(sim, actor, active);
  bring_into_force(sim, actor, active);
  if (policy == ResumePolicy::kExecute) execute_periodic(sim, actor, handle);
}

}  // namespace

void bring_into_force(Simulation& sim, Actor& actor, ActiveEffect& active) {
  const GameplayEffect& effect = sim.pack()[active.spec.effect];
  const Handle handle = active.handle;
  active.inhibited = false;
  for (const TagId tag : effect.blocks) actor.asc.blocks.add(tag);
  fire_effect_cues(sim, actor, active.spec, CueFired::Kind::kAdded);
  update_holdings(sim, actor, active);
  if (!effect.grants.empty()) lend_abilities(sim, actor, handle);
}

void update_holdings(Simulation& sim, Actor& actor, ActiveEffect& active) {
  const EffectId id = active.spec.effect;
  if (active.inhibited) return announce_stacks(sim, actor, id);
  const GameplayEffect& effect = sim.pack()[id];
  TagChanges changes;
  const bool holds_tags = active.stacks >= effect.stacking.grant_tags_at;
  if (holds_tags != active.holds_tags) {
    active.holds_tags = holds_tags;
    (holds_tags ? count_tags : uncount_tags)(sim.pack().tags, actor.asc.tags, effect.granted_tags,
                                             changes);
  }
  if (!effect.modifiers.empty()) recompute_modified(sim, actor, EffectSpec(active.spec));
  announce_stacks(sim, actor, id);
  react_to_tags(sim, actor, changes);
}

void release_holdings(Simulation& sim, Actor& actor, const ActiveEffect& former) {
  if (former.inhibited) return announce_stacks(sim, actor, former.spec.effect);
  const GameplayEffect& effect = sim.pack()[former.spec.effect];
  TagChanges changes;
  if (former.holds_tags) {
    uncount_tags(sim.pack().tags, actor.asc.tags, effect.granted_tags, changes);
  }
  for (const TagId tag : effect.blocks) actor.asc.blocks.remove(tag);
  fire_effect_cues(sim, actor, former.spec, CueFired::Kind::kRemoved);

  recompute_modified(sim, actor, former.spec);
  announce_stacks(sim, actor, former.spec.effect);
  react_to_tags(sim, actor, changes);
  if (!effect.grants.empty()) recall_abilities(sim, actor, former.handle, former.spec.effect);
  if (!effect.blocks.empty()) start_pending_passives(sim, actor);
}

void enforce_requirements(Simulation& sim, Actor& actor) {
  const Pack& pack = sim.pack();
  sim.work.spend(price::kGlance * actor.asc.effects.size());
  const auto conditional = handles_where(actor.asc.effects, [&](const ActiveEffect& active) {
    const GameplayEffect& effect = pack[active.spec.effect];
    return !effect.remove_if.empty() || !effect.active_if.empty();
  });
  for (const Handle handle : conditional) {
    ActiveEffect* active = find_effect(actor, handle);
    if (active == nullptr) continue;
    sim.work.spend(price::kReader);
    const GameplayEffect& effect = pack[active->spec.effect];
    if (effect.remove_if.selects(actor.asc.tags)) {
      remove_effect(sim, actor, handle);
    } else if (effect.active_if.allows(actor.asc.tags) == active->inhibited) {
      (active->inhibited ? resume_effect : inhibit_effect)(sim, actor, *active);
    }
  }
}

}  // namespace gasworks::sim
