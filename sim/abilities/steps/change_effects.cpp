// The steps that act on effects already active: `remove_effect` and `change_time_left`.
#include "sim/abilities/forecast.h"
#include "sim/abilities/steps/steps.h"
#include "sim/actors/absence.h"
#include "sim/effects/clocks.h"
#include "sim/simulation.h"

namespace gasworks::sim {
namespace {

class ActiveEffectStep : public Step {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("effect", &effect_, "Every instance of this effect.").shorthand();
    parameters.add("query", &query_, "Every effect whose tags and granted tags match.");
    describe_recipient(parameters, to_);
  }

  std::string check(const Pack& /*pack*/) const override {
    return bool(effect_) != query_.empty() ? "give either an effect or a query" : "";
  }

  Flow run(AbilityContext& ability) const override {
    for (const Hit& hit : recipients(ability)) {
      Actor& target = *ability.sim().find(hit.actor);
      for (const Handle handle : select_effects(ability.sim(), target, effect_, query_)) {
        change(ability, target, formula_target(to_, target), handle);
      }
    }
    return Flow::next();
  }

  Stake stake() const override { return to_ == Recipient::kSelf ? Stake::kService : Stake::kNone; }

  Flow foresee(Forecast& forecast) const override {
    if (to_ != Recipient::kSelf || !forecast.is_undisturbed()) return forecast.pass_over();
    const Pack& pack = forecast.sim().pack();
    const EffectId cooldown = pack[forecast.ability_id()].cooldown;
    const bool finds_one =
        forecast.payment_may_sway(effect_) ||
        (cooldown && query_selects_effect(pack.tags, query_, pack[cooldown])) ||
        !select_effects(forecast.sim(), forecast.owner(), effect_, query_).empty();
    return forecast.expect(finds_one ? Prospect::kActs : Prospect::kNoService);
  }

 protected:
  EffectId effect_;
  TagQuery query_;
  Recipient to_ = Recipient::kSelf;

 private:
  virtual HitList recipients(const AbilityContext& ability) const {
    return ability.recipients(to_);
  }
  virtual void change(AbilityContext& ability, Actor& holder, const Actor* target,
                      Handle handle) const = 0;
};

class RemoveEffectStep final : public ActiveEffectStep {
 public:
  void describe(Parameters& parameters) override {
    ActiveEffectStep::describe(parameters);
    parameters.add("stacks", &stacks_, "How many stacks to take from each; all if absent.");
  }

  Flow run(AbilityContext& ability) const override {
    for (const Hit& hit : ability.named_by(to_)) {
      if (!hit.actor || ability.sim().find(hit.actor) != nullptr) continue;
      remove_from_absent(ability.sim(), hit.actor, effect_, query_);
    }
    return ActiveEffectStep::run(ability);
  }

 private:
  HitList recipients(const AbilityContext& ability) const override {
    return ability.recipients_to_free(to_);
  }

  void change(AbilityContext& ability, Actor& holder, const Actor* target,
              Handle handle) const override {
    remove_effect(ability.sim(), holder, handle,
                  to_whole(ability.evaluate(stacks_, target), 0, kAllStacks));
  }

  Formula stacks_ = formula_default(kAllStacks);
};

class ChangeTimeLeftStep final : public ActiveEffectStep {
 public:
  void describe(Parameters& parameters) override {
    ActiveEffectStep::describe(parameters);
    parameters.add("override", &override_, "The seconds left, in place of the present ones.");
    parameters.add("multiply", &multiply_, "A factor for the seconds left.");
    parameters.add("add", &add_, "Seconds to add, last of the three; negative to shorten.");
  }

  std::string check(const Pack& pack) const override {
    if (!override_.given && !multiply_.given && !add_.given)
      return "give add, multiply or override";
    return ActiveEffectStep::check(pack);
  }

 private:
  void change(AbilityContext& ability, Actor& holder, const Actor* target,
              Handle handle) const override {
    const ActiveEffect* active = find_effect(holder, handle);
    if (active == nullptr) return;
    double seconds = override_.given ? ability.evaluate(override_, target)
                                     : to_seconds(active->expires - ability.sim().now());
    seconds *= ability.evaluate(multiply_, target);
    seconds += ability.evaluate(add_, target);
    if (std::isnan(seconds)) return;
    carry_time_left(ability.sim(), holder, handle,
                    seconds < 0 ? -from_seconds(-seconds) : from_seconds(seconds));
  }

  Formula override_;
  Formula multiply_ = formula_default(1);
  Formula add_;
};

}  // namespace

void register_change_effects(Registry& registry) {
  registry.add_step<RemoveEffectStep>("remove_effect",
                                      "Removes active effects, or some of their stacks.");
  registry.add_step<ChangeTimeLeftStep>(
      "change_time_left", "Lengthens or shortens active effects, cooldowns among them.");
}

}  // namespace gasworks::sim
