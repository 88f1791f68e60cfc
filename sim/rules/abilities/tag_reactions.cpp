#include "sim/rules/abilities/tag_reactions.h"

#include "sim/rules/abilities/activation.h"
#include "sim/rules/abilities/commit.h"
#include "sim/rules/abilities/ending.h"
#include "sim/rules/abilities/input.h"
#include "sim/rules/abilities/passives.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {
namespace {

void enforce_cancel_if(Simulation& sim, Actor& actor) {
  const auto doomed = handles_where(actor.asc.activations, [&](const Activation& activation) {
    return sim.pack()[activation.ability].cancel_if.selects(actor.asc.tags);
  });
  for (const Handle handle : doomed) end_activation(sim, actor, handle, Ending::kCancelled);
}

void run_tag_triggers(Simulation& sim, Actor& actor, TagChange change) {
  struct Triggered {
    AbilityId ability;
    bool lasts_with_tag = false;
  };
  List<Triggered, 8> triggered;
  for (const AbilitySpec& spec : actor.asc.abilities) {
    for (const AbilityTrigger& trigger : sim.pack()[spec.ability].triggers) {
      if (trigger.kind == AbilityTrigger::Kind::kEvent || trigger.tag != change.tag) continue;
      triggered.push_back({spec.ability, trigger.kind == AbilityTrigger::Kind::kTagPresent});
    }
  }
  for (const auto& [ability, lasts_with_tag] : triggered) {
    // An earlier reaction may have undone the change.
    const bool held = actor.asc.tags.has(change.tag);
    if (change.added && (held || !lasts_with_tag)) {
      try_activate(sim, actor, {ability, ActivationCause::kTrigger});
    } else if (!change.added && !held && lasts_with_tag) {
      cancel_ability(sim, actor, ability);
    }
  }
}

}  // namespace

void cancel_and_trigger_abilities(Simulation& sim, Actor& actor, const TagChanges& changes) {
  enforce_cancel_if(sim, actor);
  for (const TagChange& change : changes) {
    if (sim.pack()[change.tag].linked.watched_by_abilities) run_tag_triggers(sim, actor, change);
  }
  start_pending_passives(sim, actor);
}

void on_cooldown_tag_removed(Simulation& sim, Actor& actor, TagId tag) {
  const Pack& pack = sim.pack();
  List<AbilityId, 8> ready;
  bool frees_passive = false;
  for (AbilitySpec& spec : actor.asc.abilities) {
    const EffectId cooldown = pack[spec.ability].cooldown;
    if (!cooldown || !contains(pack[cooldown].granted_tags, tag)) continue;
    spec.ready_since = sim.now();
    frees_passive |= spec.passive_pending;
    ready.push_back(spec.ability);
  }
  for (const AbilityId ability : ready) retry_input(sim, actor, ability);
  if (frees_passive) start_pending_passives(sim, actor);
}

}  // namespace gasworks::sim
