// The checks of an activation, in the order of rule B1.
#include "sim/abilities/activation.h"
#include "sim/abilities/commit.h"
#include "sim/abilities/grants.h"
#include "sim/formulas/evaluate.h"
#include "sim/simulation.h"

namespace gasworks::sim {
namespace {

SecurityPolicy security_of(const Pack& pack, const Actor& actor, AbilityId id) {
  const GameplayAbility& ability = pack[id];
  if (ability.security != SecurityPolicy::kUnstated) return ability.security;
  if (find_by(ability.triggers, &AbilityTrigger::kind, AbilityTrigger::Kind::kEvent) == nullptr) {
    return SecurityPolicy::kClientOrServer;
  }
  for (const AbilityGrant& grant : actor.asc.grants) {
    if (grant.ability == id && grant.input) return SecurityPolicy::kClientOrServer;
  }
  return SecurityPolicy::kServerOnly;
}

ActivationResult check_policies(const Simulation& sim, const Actor& actor,
                                const ActivationRequest& request) {
  if (actor.control != Control::kClient) return ActivationResult::kOk;
  if (request.cause != ActivationCause::kTrigger) {
    const SecurityPolicy security = security_of(sim.pack(), actor, request.ability);
    if (security == SecurityPolicy::kServerOnly ||
        security == SecurityPolicy::kServerOnlyExecution) {
      return ActivationResult::kSecurity;
    }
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

}  // namespace

ActivationResult check_activation(Simulation& sim, Actor& actor, const ActivationRequest& request) {
  const AbilitySpec* spec = find_ability(actor, request.ability);
  if (spec == nullptr || !is_granted(actor, request.ability)) return ActivationResult::kNotGranted;
  const GameplayAbility& ability = sim.pack()[request.ability];

  if (const auto result = check_policies(sim, actor, request); result != ActivationResult::kOk) {
    return result;
  }
  if (is_inhibited(actor, request)) return ActivationResult::kInhibited;
  if (is_on_cooldown(sim.pack(), actor, request.ability)) return ActivationResult::kOnCooldown;
  if (!can_afford(sim, actor, request.ability, spec->level, request.key, request.event)) {
    return ActivationResult::kCost;
  }
  if (const auto result = check_tags(sim.pack(), actor, ability); result != ActivationResult::kOk) {
    return result;
  }
  if (!meets_condition(sim, actor, request, spec->level)) return ActivationResult::kCondition;
  if (ability.instancing == Instancing::kPerActor && !ability.retrigger &&
      is_active(actor, request.ability)) {
    return ActivationResult::kAlreadyActive;
  }
  return ActivationResult::kOk;
}

bool is_active(const Actor& actor, AbilityId ability) {
  return find_by(actor.asc.activations, &Activation::ability, ability) != nullptr;
}

bool client_may_cancel(const Simulation& sim, const Actor& actor, AbilityId ability) {
  const SecurityPolicy security = security_of(sim.pack(), actor, ability);
  return security != SecurityPolicy::kServerOnly &&
         security != SecurityPolicy::kServerOnlyTermination;
}

bool is_held_back(const Simulation& sim, const Actor& actor, const GameplayAbility& ability) {
  return check_tags(sim.pack(), actor, ability) != ActivationResult::kOk ||
         ability.cancel_if.selects(actor.asc.tags);
}

}  // namespace gasworks::sim
