#include "sim/rules/abilities/ability_context.h"

#include <array>

#include "sim/pack/precision.h"
#include "sim/rules/abilities/ending.h"
#include "sim/rules/abilities/tasks.h"
#include "sim/rules/effects/removal.h"
#include "sim/rules/simulation.h"
#include "sim/rules/world/match_actor.h"
#include "sim/state/prices.h"

namespace gasworks::sim {
namespace {

// Those who are named by what they are to the owner.
HitList group_of(Simulation& sim, const Actor& owner, Recipient to) {
  HitList group;
  const auto add_if_pawn = [&](const Actor* actor) {
    if (actor != nullptr && actor->exists && !sim.pack().is_built_in(actor->pawn))
      group.push_back({actor->id});
  };
  if (to == Recipient::kSummoner) {
    if (owner.world.summoner) group.push_back({owner.world.summoner});
  } else if (to == Recipient::kMatch) {
    if (const Actor* match = match_actor(sim)) group.push_back({match->id});
  } else if (to == Recipient::kSummons) {
    for (const ActorId id : owner.unreplicated.summons) add_if_pawn(sim.find(id));
  } else if (to == Recipient::kEveryone) {
    for (const Actor& actor : sim.state.actors) add_if_pawn(&actor);
  } else {
    for (const auto& [player, team] : sim.state.world.players) {
      const bool is_ally =
          player == owner.id || (team != 0 && team == owner.team) || player == owner.world.summoner;
      if (to == Recipient::kPlayers || is_ally == (to == Recipient::kAllies))
        group.push_back({player});
    }
  }
  sim.work.spend(price::kCandidate * group.size());
  return group;
}

HitList first_on_each_actor(const HitList& hits) {
  HitList first;
  for (const Hit& hit : hits) {
    if (find_by(first, &Hit::actor, hit.actor) == nullptr) first.push_back(hit);
  }
  return first;
}

}  // namespace

Parameter& describe_recipient(Parameters& parameters, Recipient& to, std::string_view key) {
  static constexpr std::array<std::string_view, 11> kWords{
      "self",  "targets", "instigator", "event_target", "summoner", "summons",
      "match", "players", "allies",     "enemies",      "everyone"};
  static constexpr std::array<Supplies, kWords.size()> kNeeds{0, supply::kActors, supply::kEvent,
                                                              supply::kEvent};
  return parameters
      .add_choice(
          key, &to, kWords,
          "The owner; the actors in the latest target data; the event's instigator or target; "
          "the owner's summoner or summons; the match; all players, or those with or against "
          "the owner; or every pawn.")
      .needing({kNeeds[static_cast<std::size_t>(to)]});
}

AbilityContext::AbilityContext(Simulation& sim, Actor& owner, const Activation& activation)
    : sim_(sim),
      owner_(owner),
      ability_(activation.ability),
      handle_(activation.handle),
      level_(activation.level),
      key_(activation.key),
      event_(activation.trigger) {}

const GameplayAbility& AbilityContext::ability() const { return sim_.pack()[ability_]; }

Activation* AbilityContext::activation() const { return find_activation(owner_, handle_); }

double AbilityContext::evaluate(const Formula& formula, const Actor* target) const {
  if (!formula.program) return formula.constant;
  FormulaContext context{.sim = sim_,
                         .source = &owner_,
                         .target = target,
                         .level = static_cast<double>(level_),
                         .random = &owner_.random,
                         .ability = ability_,
                         .activation = activation(),
                         .event = &event_};
  if (const Activation* running = context.activation) {
    context.variables = {running->variables.data(), running->variables.size()};
    const HitList& hits = running->target_data.hits;
    if (target == nullptr && !hits.empty()) context.target = sim_.find(hits.front().actor);
    if (context.target != nullptr) context.hit = find_by(hits, &Hit::actor, context.target->id);
  }
  if (context.target == nullptr) context.target = sim_.find(event_.target);
  if (context.target == nullptr) context.target = &owner_;
  if (context.hit == nullptr && event_.context.has_hit) context.hit = &event_.context.hit;
  const double value = run_program(formula.program, context);
  if (context.rolled && context.activation != nullptr) activation()->has_rolled = true;
  return value;
}

Duration AbilityContext::evaluate_duration(const Formula& formula) const {
  return from_seconds(evaluate(formula));
}

HitList AbilityContext::named_by(Recipient to) const {
  if (to == Recipient::kSelf) return {Hit{owner_.id}};
  if (to == Recipient::kInstigator) return {Hit{event_.instigator}};
  if (to == Recipient::kEventTarget) return {Hit{event_.target}};
  if (to != Recipient::kTargets) return group_of(sim_, owner_, to);
  const Activation* running = activation();
  return running != nullptr ? running->target_data.hits : HitList{};
}

HitList AbilityContext::hits_on(Recipient to) const {
  HitList found;
  if (owner_.unreplicated.leaving) return found;
  for (const Hit& hit : named_by(to)) {
    if (sim_.find(hit.actor) != nullptr) found.push_back(hit);
  }
  return found;
}

HitList AbilityContext::recipients(Recipient to) const {
  return to == Recipient::kTargets ? first_on_each_actor(hits_on(to)) : hits_on(to);
}

HitList AbilityContext::recipients_to_free(Recipient to) const {
  const Activation* running = activation();
  if (running == nullptr || !running->ending) return recipients(to);
  HitList found;
  for (const Hit& hit : named_by(to)) {
    const bool reaches =
        hit.actor == owner_.id ? !owner_.unreplicated.leaving : !running->has_let_go;
    if (reaches && sim_.find(hit.actor) != nullptr) found.push_back(hit);
  }
  return to == Recipient::kTargets ? first_on_each_actor(found) : found;
}

void AbilityContext::set_target_data(const TargetData& data) const {
  Activation* running = activation();
  if (running == nullptr) return;
  running->target_data = data;
  running->has_let_go = false;
  note_already_hit({data.hits.data(), data.hits.size()});
}

void AbilityContext::note_already_hit(std::span<const Hit> hits) const {
  Activation* running = activation();
  if (running == nullptr) return;
  auto& already_hit = running->already_hit;
  for (const Hit& hit : hits) {
    if (!hit.actor || contains(already_hit, hit.actor)) continue;
    if (already_hit.size() >= kMaxTargets) already_hit.erase(already_hit.begin());
    already_hit.push_back(hit.actor);
  }
}

void AbilityContext::hear(const EventPayload& event, const TargetData* data) {
  event_ = event;
  if (data != nullptr) set_target_data(*data);
}

EffectContext AbilityContext::effect_context() const {
  return {owner_.id, owner_.team, ability_, equipped_item(owner_), key_};
}

EffectSpec AbilityContext::make_spec(EffectId effect, const Formula& level,
                                     std::span<const CallerFormula> callers,
                                     const Actor* target) const {
  const double wanted = level.given ? evaluate(level, target) : level_;
  EffectSpec spec = sim::make_spec(sim_, effect, &owner_, std::isfinite(wanted) ? wanted : 1);
  spec.context.ability = ability_;
  spec.context.key = key_;
  for (const CallerFormula& caller : callers) {
    spec.callers.push_back({caller.tag, round_amount(evaluate(caller.formula, target))});
  }
  return spec;
}

void AbilityContext::hold_while_active(AppliedEffect applied) const {
  Actor* target = sim_.find(applied.actor);
  if (target == nullptr || find_effect(*target, applied.handle) == nullptr) return;
  Activation* running = activation();
  if (running == nullptr) return remove_effect(sim_, *target, applied.handle, 1);

  // A channel may apply one for ever, so keep no entry that has no stack to take back.
  std::int32_t owed = 0;
  auto& held = running->while_active;
  held.erase(std::remove_if(held.begin(), held.end(),
                            [&](const AppliedEffect& old) {
                              owed += old.actor == applied.actor && old.handle == applied.handle;
                              const Actor* holder = sim_.find(old.actor);
                              return holder == nullptr || !find_effect(*holder, old.handle);
                            }),
             held.end());
  if (owed < find_effect(*target, applied.handle)->stacks) held.push_back(applied);
}

ContainerSpec* AbilityContext::kept_spec(NameId name) const {
  // Leaving sets off no bomb (rule B14).
  Activation* running = owner_.unreplicated.leaving ? nullptr : activation();
  KeptSpec* kept =
      running != nullptr ? find_by(running->kept_specs, &KeptSpec::name, name) : nullptr;
  return kept != nullptr ? &kept->spec : nullptr;
}

Task* AbilityContext::start_task(SignalMask listens) {
  const Activation* running = activation();
  if (running == nullptr || running->ending) return nullptr;
  if (owner_.asc.tasks.size() >= kMaxTasksPerActor) {
    sim_.report(Fault{owner_.id, Fault::Kind::kLimitReached,
                      ability().name + ": its owner already has " +
                          std::to_string(kMaxTasksPerActor) + " tasks"});
    cancel();
    return nullptr;
  }
  task_ = is_one_sided(handle_) ? next_one_sided_handle(owner_) : next_handle(owner_);
  return &owner_.asc.tasks.emplace_back(
      Task{task_, handle_, step_, listens, false, sim_.now(), event_});
}

Task* AbilityContext::task() const { return find_task(owner_, task_); }

void AbilityContext::wake_at(Time due) const {
  if (task() == nullptr) return;
  cancel_timer(owner_.timers, TimerKind::kTask, task_);
  schedule(sim_, &owner_, due, TimerKind::kTask, task_);
}

void AbilityContext::finish_task() const { erase_task(owner_, task_); }

void AbilityContext::run(const Pin& pin) const {
  if (pin.first) run_list(*this, pin.first);
}

void AbilityContext::continue_list() const { run_list(*this, sim_.pack()[step_].continuation); }

void AbilityContext::end() const { end_activation(sim_, owner_, handle_, Ending::kEnded); }

void AbilityContext::cancel() const { end_activation(sim_, owner_, handle_, Ending::kCancelled); }

}  // namespace gasworks::sim
