#include "sim/rules/abilities/ending.h"

#include "sim/rules/abilities/activation.h"
#include "sim/rules/abilities/grants.h"
#include "sim/rules/abilities/input.h"
#include "sim/rules/abilities/passives.h"
#include "sim/rules/abilities/tasks.h"
#include "sim/rules/effects/removal.h"
#include "sim/rules/simulation.h"
#include "sim/rules/tags/owned_tags.h"

namespace gasworks::sim {
namespace {

void stop_tasks(Simulation& sim, Actor& actor, Handle activation, Ending ending) {
  const auto tasks = handles_where(
      actor.asc.tasks, [activation](const Task& task) { return task.activation == activation; });
  if (ending == Ending::kCancelled) {
    for (const Handle task : tasks) signal_task(sim, actor, task, {SignalKind::kCancelled});
  }
  for (const Handle task : tasks) {
    signal_task(sim, actor, task, {SignalKind::kStopped});
    erase_task(actor, task);
  }
}

// Erases the activation before anything reacts to its going, so that it can be started again.
void release_activation(Simulation& sim, Actor& actor, Activation& activation, Ending ending) {
  const GameplayAbility& ability = sim.pack()[activation.ability];
  const AppliedEffects held = std::move(activation.while_active);
  sim.report(
      AbilityEnded{actor.id, activation.ability, activation.key, ending == Ending::kCancelled});
  std::erase_if(actor.asc.claims,
                [&](const CachedClaim& cached) { return cached.activation == activation.handle; });
  erase_element(actor.asc.activations, &activation);

  TagChanges changes;
  uncount_tags(sim.pack().tags, actor.asc.tags, ability.owned_tags, changes);
  for (const TagId tag : ability.blocks) actor.asc.blocks.remove(tag);
  for (const AppliedEffect& applied : held) {
    if (Actor* target = sim.find(applied.actor)) remove_effect(sim, *target, applied.handle, 1);
  }
  react_to_tags(sim, actor, changes);
}

void after_ending(Simulation& sim, Actor& actor, AbilityId id, Ending ending) {
  const GameplayAbility& ability = sim.pack()[id];
  revoke_if_due(sim, actor, id);
  if (AbilitySpec* spec = find_ability(actor, id)) {
    if (ability.activate_on == ActivateOn::kGrant && ending == Ending::kCancelled) {
      spec->passive_pending |= is_held_back(sim, actor, ability);
    }
    // Its cooldown ended at this very instant, only just ahead of it.
    if (spec->ready_since == sim.now() && ability.cooldown) retry_input(sim, actor, id);
  }
  if (!ability.blocks.empty()) start_pending_passives(sim, actor);
}

}  // namespace

void end_activation(Simulation& sim, Actor& actor, Handle handle, Ending ending) {
  Activation* activation = find_activation(actor, handle);
  if (activation == nullptr || activation->ending) return;
  activation->ending = true;
  const AbilityId ability = activation->ability;

  // Only this call erases an activation that is ending, so it is found each time.
  stop_tasks(sim, actor, handle, ending);
  if (const StepId on_end = sim.pack()[ability].on_end) {
    run_list(AbilityContext(sim, actor, *find_activation(actor, handle)), on_end);
  }
  release_activation(sim, actor, *find_activation(actor, handle), ending);
  after_ending(sim, actor, ability, ending);
}

void cancel_ability(Simulation& sim, Actor& actor, AbilityId ability) {
  const auto running = handles_where(
      actor.asc.activations, [ability](const Activation& each) { return each.ability == ability; });
  for (const Handle handle : running) end_activation(sim, actor, handle, Ending::kCancelled);
}

void cancel_all_abilities(Simulation& sim, Actor& actor) {
  const auto running = handles_where(actor.asc.activations, [](const Activation&) { return true; });
  for (const Handle handle : running) end_activation(sim, actor, handle, Ending::kCancelled);
}

}  // namespace gasworks::sim
