// A step that acts on effects which are already active.
#pragma once

#include "sim/builtins/common/builtin_step.h"
#include "sim/rules/abilities/forecast.h"
#include "sim/rules/effects/removal.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {

class ActiveEffectStep : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("effect", &effect_, "Every instance of this effect.").shorthand();
    parameters.add("query", &query_, "Every effect whose tags and granted tags match.");
    describe_recipient(parameters, to_);
    parameters.add("own", &own_, "Only those that the owner applied.");
  }

  std::string check(const Pack& /*pack*/) const override {
    return bool(effect_) != query_.empty() ? "give either an effect or a query" : "";
  }

  Flow run(AbilityContext& ability) const override {
    for (const Hit& hit : recipients(ability)) {
      Actor& target = *ability.sim().find(hit.actor);
      for (const Handle handle : select_effects(ability.sim(), target, effect_, query_)) {
        const ActiveEffect* active = find_effect(target, handle);
        if (own_ && (active == nullptr || active->spec.context.source != ability.owner().id))
          continue;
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
  bool own_ = false;
  Recipient to_ = Recipient::kSelf;

 private:
  virtual HitList recipients(const AbilityContext& ability) const {
    return ability.recipients(to_);
  }
  virtual void change(AbilityContext& ability, Actor& holder, const Actor* target,
                      Handle handle) const = 0;
};

}  // namespace gasworks::sim
