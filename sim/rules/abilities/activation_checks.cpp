// The checks of an activation, in the order of rule B1.
#include <algorithm>

#include "sim/rules/abilities/activation.h"
#include "sim/rules/abilities/commit.h"
#include "sim/rules/abilities/forecast.h"
#include "sim/rules/abilities/grants.h"
#include "sim/rules/evaluate.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {
namespace {

// Rule B8.
bool client_may_start(const Pack& pack, const Actor& actor, AbilityId id) {
  const GameplayAbility& ability = pack[id];
  if (ability.security != SecurityPolicy::kServerOnlyTermination) {
    return ability.security == SecurityPolicy::kClientOrServer;
  }
  return ability.activate_on != ActivateOn::kGrant &&
         (ability.triggers.empty() || input_bound_to(actor, id));
}

ActivationResult check_policies(const Simulation& sim, const Actor& actor,
                                const ActivationRequest& request) {
  if (actor.control != Control::kClient) return ActivationResult::kOk;
  if (request.cause != ActivationCause::kTrigger &&
      !client_may_start(sim.pack(), actor, request.ability)) {
    return ActivationResult::kSecurity;
  }
  const NetPolicy net = sim.pack()[request.ability].net;
  if (net == NetPolicy::kLocalPredicted || sim.is_authority() != (net == NetPolicy::kLocalOnly)) {
    return ActivationResult::kOk;
  }
  // A request to the server is owed an answer.
  return sim.is_authority() && request.cause == ActivationCause::kRequest
             ? ActivationResult::kSecurity
             : ActivationResult::kRunsElsewhere;
}

// Rule D4.
bool is_inhibited(const Actor& actor, const ActivationRequest& request) {
  if (request.cause == ActivationCause::kTrigger) return false;
  for (const Task& task : actor.asc.tasks) {
    if (!task.inhibits_activation) continue;
    const Activation* aiming = find_activation(actor, task.activation);
    if (aiming != nullptr && aiming->ability != request.ability) return true;
  }
  return false;
}

ActivationResult check_tags(const Pack& pack, const Actor& actor, const GameplayAbility& ability) {
  for (const TagCount& block : actor.asc.blocks.entries) {
    if (any_tag_matches(pack.tags, ability.tags, block.tag)) {
      return ActivationResult::kBlockedByAbility;
    }
  }
  if (actor.asc.tags.has_any(ability.blocked_tags)) return ActivationResult::kBlockedTags;
  if (!actor.asc.tags.has_all(ability.required_tags)) return ActivationResult::kMissingTags;
  return ActivationResult::kOk;
}

bool meets_condition(Simulation& sim, Actor& actor, const ActivationRequest& request,
                     std::int32_t level) {
  const Formula& when = sim.pack()[request.ability].when;
  if (!when.given) return true;
  const EventPayload* event = request.event;
  FormulaContext context{
      .sim = sim,
      .source = &actor,
      .target = event != nullptr ? sim.find(event->target) : &actor,
      .level = static_cast<double>(level),
      .random = &actor.random,
      .hit = event != nullptr && event->context.has_hit ? &event->context.hit : nullptr,
      .ability = request.ability,
      .event = event};
  // A client that cannot tell lets the server decide.
  return is_true(evaluate(when, context)) || context.read_unknown;
}

// Rules B7 and B8.
bool is_in_its_own_way(const GameplayAbility& ability, const Actor& actor,
                       const ActivationRequest& request) {
  if (!is_active(actor, request.ability)) return false;
  if (ability.instancing == Instancing::kPerActor && !ability.retrigger) return true;
  if (actor.control != Control::kClient || request.cause == ActivationCause::kTrigger) return false;
  if (input_bound_to(actor, request.ability) && !input_may_restart(ability)) return true;
  // Two runs under one key would pay each other's costs.
  return !ability.retrigger &&
         std::ranges::any_of(actor.asc.activations, [&](const Activation& running) {
           return running.ability == request.ability && running.key == request.key;
         });
}

ActivationResult check_readiness(Simulation& sim, Actor& actor, const ActivationRequest& request,
                                 std::int32_t level) {
  const GameplayAbility& ability = sim.pack()[request.ability];
  if (is_inhibited(actor, request)) return ActivationResult::kInhibited;
  if (is_on_cooldown(sim.pack(), actor, request.ability)) return ActivationResult::kOnCooldown;
  if (!can_afford(sim, actor, request.ability, level, request.key, request.event)) {
    return ActivationResult::kCost;
  }
  if (const auto result = check_tags(sim.pack(), actor, ability); result != ActivationResult::kOk) {
    return result;
  }
  if (!meets_condition(sim, actor, request, level)) return ActivationResult::kCondition;
  if (is_in_its_own_way(ability, actor, request)) return ActivationResult::kAlreadyActive;
  return would_start_in_vain(sim, actor, request) ? ActivationResult::kCondition
                                                  : ActivationResult::kOk;
}

}  // namespace

ActivationResult check_activation(Simulation& sim, Actor& actor, const ActivationRequest& request) {
  const AbilitySpec* spec = find_ability(actor, request.ability);
  if (spec == nullptr || !is_granted(actor, request.ability)) return ActivationResult::kNotGranted;
  if (const auto result = check_policies(sim, actor, request); result != ActivationResult::kOk) {
    return result;
  }
  return check_readiness(sim, actor, request, spec->level);
}

ActivationResult foresee_activation(Simulation& sim, Actor& actor, AbilityId ability) {
  const ActivationRequest request{.ability = ability};
  Luck luck = actor.random;
  ActivationResult result = check_activation(sim, actor, request);
  if (result == ActivationResult::kRunsElsewhere) {
    result = check_readiness(sim, actor, request, find_ability(actor, ability)->level);
  }
  actor.random = std::move(luck);
  return result;
}

bool is_active(const Actor& actor, AbilityId ability) {
  return find_by(actor.asc.activations, &Activation::ability, ability) != nullptr;
}

bool client_may_cancel(const GameplayAbility& ability) {
  return ability.security == SecurityPolicy::kClientOrServer ||
         ability.security == SecurityPolicy::kServerOnlyExecution;
}

bool input_may_restart(const GameplayAbility& ability) {
  // Only a cooldown can pace one that starts while it runs.
  return ability.cooldown &&
         (ability.retrigger || ability.instancing == Instancing::kPerExecution) &&
         (ability.activate_on == ActivateOn::kHeld || ability.input_buffer > Duration::zero());
}

bool is_held_back(const Simulation& sim, const Actor& actor, const GameplayAbility& ability) {
  return check_tags(sim.pack(), actor, ability) != ActivationResult::kOk ||
         ability.cancel_if.selects(actor.asc.tags);
}

}  // namespace gasworks::sim
