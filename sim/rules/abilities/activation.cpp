#include "sim/rules/abilities/activation.h"

#include <algorithm>

#include "sim/rules/abilities/commit.h"
#include "sim/rules/abilities/ending.h"
#include "sim/rules/abilities/grants.h"
#include "sim/rules/abilities/tasks.h"
#include "sim/rules/simulation.h"
#include "sim/rules/tags/owned_tags.h"
#include "sim/rules/targeting/targeting.h"
#include "sim/state/prices.h"

namespace gasworks::sim {
namespace {

// Rule B7. The old activation's `on_end` can do anything, so the way may not be clear afterwards.
ActivationResult end_previous(Simulation& sim, Actor& actor, AbilityId ability) {
  const Activation* previous = find_by(actor.asc.activations, &Activation::ability, ability);
  if (previous == nullptr) return ActivationResult::kOk;
  end_activation(sim, actor, previous->handle, Ending::kEnded);
  if (!is_granted(actor, ability)) return ActivationResult::kNotGranted;
  return is_active(actor, ability) ? ActivationResult::kAlreadyActive : ActivationResult::kOk;
}

ActivationResult make_room(Simulation& sim, Actor& actor, AbilityId id) {
  const GameplayAbility& ability = sim.pack()[id];
  if (ability.instancing == Instancing::kPerActor) return end_previous(sim, actor, id);
  if (actor.asc.activations.size() < kMaxActivationsPerActor) return ActivationResult::kOk;
  sim.report(Fault{actor.id, Fault::Kind::kLimitReached,
                   ability.name + ": its owner already runs " +
                       std::to_string(kMaxActivationsPerActor) + " abilities"});
  return ActivationResult::kLimitReached;
}

Activation& add_activation(Simulation& sim, Actor& actor, const ActivationRequest& request) {
  const NetPolicy net = sim.pack()[request.ability].net;
  const AbilitySpec& spec = *find_ability(actor, request.ability);
  const bool one_sided = net == NetPolicy::kLocalOnly || net == NetPolicy::kServerOnly;
  Activation& activation = actor.asc.activations.emplace_back();
  activation.handle = one_sided ? next_one_sided_handle(actor) : next_handle(actor);
  activation.ability = request.ability;
  activation.level = spec.level;
  activation.key = request.key;
  activation.client_aims = actor.control == Control::kClient && !actor.server_aims && !one_sided &&
                           request.cause != ActivationCause::kTrigger;
  activation.started = sim.now();
  // Never from before the last cooldown ended, so backdating gains no shot (rule P4).
  activation.lateness = std::max(
      Duration::zero(), std::min({request.lateness, kMaxBackdating, sim.now() - spec.ready_since}));
  if (request.event != nullptr) activation.trigger = *request.event;
  return activation;
}

void cancel_others(Simulation& sim, Actor& actor, const TagList& cancels, Handle own) {
  const Pack& pack = sim.pack();
  const auto others = handles_where(actor.asc.activations, [&](const Activation& other) {
    return other.handle != own && any_tag_matches(pack.tags, pack[other.ability].tags, cancels);
  });
  for (const Handle handle : others) end_activation(sim, actor, handle, Ending::kCancelled);
}

// Rule B4.
void start_activation(Simulation& sim, Actor& actor, const ActivationRequest& request) {
  const GameplayAbility& ability = sim.pack()[request.ability];
  const Activation& activation = add_activation(sim, actor, request);
  const bool takes_claim = request.claim != nullptr && activation.client_aims;
  AbilityContext context(sim, actor, activation);
  const RunningList running(context);
  if (request.event_data != nullptr) context.set_target_data(*request.event_data);
  if (takes_claim) receive_claim(sim, actor, context.handle(), *request.claim);

  TagChanges changes;
  count_tags(sim.pack().tags, actor.asc.tags, ability.owned_tags, changes);
  for (const TagId tag : ability.blocks) actor.asc.blocks.add(tag);
  react_to_tags(sim, actor, changes);
  if (!ability.cancels.empty()) cancel_others(sim, actor, ability.cancels, context.handle());
  if (ability.cancel_if.selects(actor.asc.tags)) context.cancel();

  if (!ability.linked.has_commit_step && context.activation() != nullptr) {
    // The checks that let it start still hold, unless something has had the chance to react.
    const bool undisturbed = changes.empty() && ability.cancels.empty() && !ability.retrigger;
    (undisturbed ? pay : commit)(context, CommitPart::kBoth);
  }
  if (ability.run) run_list(context, ability.run);
  running.finish();
}

ActivationResult give_verdict(Simulation& sim, const Actor& actor, const ActivationRequest& request,
                              ActivationResult result) {
  const bool silent = result == ActivationResult::kRunsElsewhere ||
                      (request.cause == ActivationCause::kRetry && result != ActivationResult::kOk);
  if (!silent) {
    sim.report(ActivationVerdict{actor.id, request.ability, request.key, request.cause, result});
  }
  return result;
}

}  // namespace

ActivationResult activate_checked(Simulation& sim, Actor& actor, const ActivationRequest& request) {
  const UpToDate up_to_date(sim);
  const Reaction reaction(sim, actor.id, request.ability);
  const ActivationResult result =
      reaction.allowed() ? make_room(sim, actor, request.ability) : ActivationResult::kLimitReached;
  give_verdict(sim, actor, request, result);
  if (result == ActivationResult::kOk) start_activation(sim, actor, request);
  return result;
}

ActivationResult try_activate(Simulation& sim, Actor& actor, const ActivationRequest& request) {
  sim.work.spend(price::searching(actor));
  const ActivationResult checked = check_activation(sim, actor, request);
  return checked == ActivationResult::kOk ? activate_checked(sim, actor, request)
                                          : give_verdict(sim, actor, request, checked);
}

}  // namespace gasworks::sim
