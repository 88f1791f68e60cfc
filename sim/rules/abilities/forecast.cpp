#include "sim/rules/abilities/forecast.h"

#include <array>
#include <cmath>
#include <limits>

#include "sim/rules/abilities/activation.h"
#include "sim/rules/abilities/grants.h"
#include "sim/rules/simulation.h"
#include "sim/state/prices.h"

namespace gasworks::sim {
namespace {

// Whether running is itself of use, whatever its steps do.
bool acts_by_running(const GameplayAbility& ability) {
  return !ability.owned_tags.empty() || !ability.cancels.empty() || !ability.blocks.empty() ||
         ability.on_end;
}

}  // namespace

Flow Step::foresee(Forecast& forecast) const {
  if (traits().commits && forecast.reach_commit().holds) return Flow::hold();
  return forecast.pass_over();
}

Forecast::Forecast(Simulation& sim, Actor& owner, const Activation& activation,
                   const EventPayload& event)
    : sim_(sim),
      owner_(owner),
      activation_(activation),
      event_(event),
      variables_(activation.variables.begin(), activation.variables.end()),
      // A client has only its own guesses of them (rule T4).
      variables_known_(sim.is_authority() || !activation.has_rolled) {}

bool Forecast::finds_waste_from(StepId first, bool paid) {
  const GameplayAbility& ability = sim_.pack()[ability_id()];
  paid_ = paid;
  // A service is not all that is paid for, if the ability has done or is doing something else.
  const bool has_other_use =
      acts_by_running(ability) || activation_.has_acted ||
      find_by(owner_.asc.tasks, &Task::activation, activation_.handle) != nullptr;
  if (activation_.handle == Handle::kNone && acts_by_running(ability)) allow_for_reactions();
  for (step_ = first; step_ && !sim_.work.exhausted();) {
    sim_.work.spend(price::kReader + price::searching(owner_));
    const StepNode& node = sim_.pack()[step_];
    const Flow flow = node.step->foresee(*this);
    if (flow.holds) break;
    step_ = flow.branch ? flow.branch : node.continuation;
  }
  return paid_ && (impossible_ || (lacks_goods_ && !delivers_) ||
                   (lacks_service_ && is_undisturbed() && !has_other_use));
}

bool Forecast::payment_may_sway(EffectId effect) const {
  const Pack& pack = sim_.pack();
  const GameplayAbility& ability = pack[ability_id()];
  return std::ranges::any_of(std::array{ability.cost, ability.cooldown}, [&](EffectId id) {
    if (!id) return false;
    const GameplayEffect& payment = pack[id];
    if (id == effect || !payment.on_apply.empty() || !payment.executions.empty() ||
        !payment.removes_effects.empty()) {
      return true;
    }
    return effect && !pack[effect].apply_if.allows(owner_.asc.tags) &&
           pack[effect].apply_if.holds_for([&](TagId tag) {
             return owner_.asc.tags.has(tag) ||
                    any_tag_matches(pack.tags, payment.granted_tags, tag);
           });
  });
}

std::optional<double> Forecast::value_of(const Formula& formula, const Actor* target) const {
  if (!formula.program) return formula.constant;
  const HitList& hits = activation_.target_data.hits;
  if (target == nullptr && !hits.empty()) target = sim_.find(hits.front().actor);
  const Hit* hit = target != nullptr ? find_by(hits, &Hit::actor, target->id) : nullptr;
  if (hit == nullptr && event_.context.has_hit) hit = &event_.context.hit;
  if (target == nullptr) target = sim_.find(event_.target);
  FormulaContext context{.sim = sim_,
                         .source = &owner_,
                         .target = target != nullptr ? target : &owner_,
                         .level = static_cast<double>(activation_.level),
                         .variables = {variables_.data(), variables_.size()},
                         .hit = hit,
                         .ability = ability_id(),
                         .activation = &activation_,
                         .event = &event_};
  for (const Instruction& instruction : sim_.pack()[formula.program].code) {
    sim_.work.spend(price::kInstruction);
    if (!is_settled(instruction, context)) return std::nullopt;
  }
  const double value = evaluate(formula, context);
  return context.read_unknown ? std::nullopt : std::optional(value);
}

bool Forecast::is_settled(const Instruction& instruction, const FormulaContext& context) const {
  switch (instruction.op) {
    case Op::kCapture: {
      const Actor* actor = actor_on(instruction.capture.side, context);
      return actor != nullptr && is_settled(instruction.capture, *actor);
    }
    case Op::kVariable: {
      const NamedValue* variable = find_by(variables_, &NamedValue::name, instruction.name);
      return variables_known_ && (variable == nullptr || !std::isnan(variable->value));
    }
    case Op::kDataField:
      return !waited_;
    case Op::kCall: {
      const FormulaFunction& function = sim_.game().function(instruction.function);
      return !function.rolls && (function.self_contained || is_undisturbed());
    }
    default:
      return true;
  }
}

// Starting and paying change tags, stacks, the cost's attributes, and whatever is derived.
bool Forecast::is_settled(const Capture& capture, const Actor& actor) const {
  if (!is_undisturbed() || actor.control == Control::kProxy) return false;
  if (capture.item || capture.ability) return goods_known_;
  const AttributeValue* value = find_attribute(actor, capture.attribute);
  if (value == nullptr || value->modified) return false;
  const EffectId id = sim_.pack()[ability_id()].cost;
  if (!id) return true;
  const GameplayEffect& cost = sim_.pack()[id];
  return cost.executions.empty() && cost.on_apply.empty() &&
         find_by(cost.modifiers, &Modifier::attribute, capture.attribute) == nullptr;
}

Bag& Forecast::bag(const Actor& actor) {
  sim_.work.spend(price::kGlance * (bags_.size() + actor.inventory.size()));
  ForeseenBag* known = find_by(bags_, &ForeseenBag::actor, actor.id);
  return (known != nullptr ? *known : bags_.emplace_back(ForeseenBag{actor.id, bag_of(actor)})).bag;
}

std::optional<std::int32_t> Forecast::lasting_level(const Actor& actor, AbilityId ability,
                                                    Lifetime keep) const {
  sim_.work.spend(price::kGlance * levels_.size() + price::counting(actor));
  std::optional<std::int32_t> level = sim::lasting_level(actor, ability, keep);
  for (const LevelChange& change : levels_) {
    if (change.actor != actor.id || change.ability != ability || change.keep < keep) continue;
    level = std::max(level.value_or(0), change.level);
  }
  return level;
}

void Forecast::put_level(const Actor& actor, AbilityId ability, Lifetime keep, std::int32_t level) {
  levels_.push_back({actor.id, ability, keep, level});
}

void Forecast::set_variable(NameId name, std::optional<double> value) {
  sim_.work.spend(price::kGlance * variables_.size());
  NamedValue* variable = find_by(variables_, &NamedValue::name, name);
  if (variable == nullptr) variable = &variables_.emplace_back(NamedValue{name});
  variable->value = value.value_or(std::numeric_limits<double>::quiet_NaN());
}

List<const Actor*, 8> Forecast::known_recipients(Recipient to) const {
  List<const Actor*, 8> actors;
  bool known = goods_known_;
  const auto add = [&](ActorId id) {
    const Actor* actor = sim_.find(id);
    if (actor == nullptr || contains(actors, actor)) return;
    known &= actor->control != Control::kProxy;
    actors.push_back(actor);
  };
  if (to == Recipient::kSelf) add(owner_.id);
  if (to == Recipient::kInstigator) add(event_.instigator);
  if (to == Recipient::kEventTarget) add(event_.target);
  if (to == Recipient::kTargets && !waited_) {
    for (const Hit& hit : activation_.target_data.hits) add(hit.actor);
  }
  if (!known) actors.clear();
  return actors;
}

Flow Forecast::expect(Prospect prospect) {
  impossible_ |= prospect == Prospect::kImpossible;
  lacks_goods_ |= prospect == Prospect::kNoGoods;
  lacks_service_ |= prospect == Prospect::kNoService;
  delivers_ |= prospect == Prospect::kDelivers;
  if (prospect >= Prospect::kActs) {
    acted_ = true;
    if (sim_.pack()[step_].step->stake() != Stake::kGoods) allow_for_reactions();
  }
  return Flow::next();
}

Prospect Forecast::lose_track() {
  goods_known_ = false;
  return Prospect::kDelivers;
}

Flow Forecast::lose_targets() {
  waited_ = true;
  return Flow::next();
}

// An event or a tag may set off another of the owner's abilities, which makes room.
void Forecast::allow_for_reactions() {
  const Pack& pack = sim_.pack();
  goods_known_ &= std::ranges::none_of(owner_.asc.abilities, [&](const AbilitySpec& spec) {
    const GameplayAbility& other = pack[spec.ability];
    if (!other.linked.has_goods) return false;
    if (spec.ability == ability_id()) return other.retrigger && is_active(owner_, spec.ability);
    return !other.triggers.empty() || spec.passive_pending || is_active(owner_, spec.ability);
  });
}

Flow Forecast::reach_commit() {
  // What follows a second payment is that one's to answer for.
  if (paid_ && !is_undisturbed()) return Flow::hold();
  paid_ = true;
  return Flow::next();
}

// Whether all the goods that are still to come stand in the task's sequel.
bool Forecast::leads_into_sequel(const StepNode& task) const {
  if (!task.nested.goods_in_sequel || task.nested.goods_elsewhere) return false;
  for (StepId later = task.continuation; later; later = sim_.pack()[later].continuation) {
    sim_.work.spend(price::kGlance);
    if (sim_.pack()[later].has_goods() || sim_.pack()[later].may_end()) return false;
  }
  return true;
}

Flow Forecast::pass_over() {
  const StepNode& node = sim_.pack()[step_];
  if (node.step->traits().ends) return Flow::hold();
  if (node.step->starts_task()) {
    // There is time to make room before the `commit` that is still to come. One that has acted by
    // then is judged now, or a full bag would make its first part free.
    if (!paid_ && !acted_ && !impossible_ && !lacks_goods_) return Flow::hold();
    waited_ = true;
    variables_known_ = false;
    if (leads_into_sequel(node)) return Flow::enter({node.nested.sequel});
  }
  if (node.has_goods()) return expect(lose_track());
  if (node.nested.may_end) goods_known_ = false;
  if (node.nested.has_branch) {
    waited_ = true;
    variables_known_ = false;
  }
  return node.step->acts() || node.nested.has_branch ? expect(Prospect::kActs) : Flow::next();
}

bool would_start_in_vain(Simulation& sim, Actor& actor, const ActivationRequest& request) {
  const GameplayAbility& ability = sim.pack()[request.ability];
  const bool has_price = ability.cost || ability.cooldown;
  const bool may_barter = ability.linked.has_goods && request.cause != ActivationCause::kTrigger;
  if (!ability.linked.sells || !(has_price || may_barter)) return false;

  Activation unstarted{.ability = request.ability,
                       .level = find_ability(actor, request.ability)->level};
  if (request.event != nullptr) unstarted.trigger = *request.event;
  if (request.event_data != nullptr) unstarted.target_data = *request.event_data;
  Forecast forecast(sim, actor, unstarted, unstarted.trigger);
  return forecast.finds_waste_from(ability.run, !ability.linked.has_commit_step) &&
         (has_price || forecast.barters());
}

bool leads_to_vain_commit(const AbilityContext& ability, StepId first) {
  const GameplayAbility& definition = ability.ability();
  if (!definition.linked.has_goods || !definition.linked.has_commit_step) return false;
  const Activation* activation = ability.activation();
  if (activation == nullptr || activation->ending || !(definition.cost || definition.cooldown)) {
    return false;
  }
  return Forecast(ability.sim(), ability.owner(), *activation, ability.event())
      .finds_waste_from(first, false);
}

bool would_pay_in_vain(const AbilityContext& ability) {
  const GameplayAbility& definition = ability.ability();
  const Activation* activation = ability.activation();
  if (!definition.linked.sells || activation == nullptr) return false;
  const StepId commit = ability.step();
  Forecast forecast(ability.sim(), ability.owner(), *activation, ability.event());
  return forecast.finds_waste_from(
             commit ? ability.sim().pack()[commit].continuation : definition.run, true) &&
         (definition.cost || definition.cooldown || (commit && forecast.barters()));
}

}  // namespace gasworks::sim
