// The step `apply_effect`.
#include "sim/builtins/common/builtin_step.h"
#include "sim/rules/abilities/forecast.h"
#include "sim/rules/effects/application.h"
#include "sim/rules/effects/effect_container.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {
namespace {

class ApplyEffectStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("effect", &effect_, "The effect to apply.")
        .required()
        .shorthand()
        .used_as(Use::kAppliesEffect);
    describe_recipient(parameters, to_);
    parameters.add("level", &level_, "The effect's level; the ability's if absent.");
    parameters.add("caller", &callers_, "Values for the effect's caller().");
    parameters.add("while_active", &while_active_, "Remove it when the ability ends.");
    parameters.add("per_pellet", &per_pellet_, "Once for each pellet, not each target.");
  }

  Flow run(AbilityContext& ability) const override {
    const HitList hits = per_pellet_ ? ability.hits_on(to_) : ability.recipients(to_);
    const AimedLives lives(ability.sim(), hits);
    for (const Hit& hit : hits) {
      Actor* target = lives.target_of(ability.sim(), hit);
      if (target == nullptr) continue;
      EffectSpec spec = ability.make_spec(effect_, level_, callers_, formula_target(to_, *target));
      set_hit(spec.context, hit);
      const Handle handle = apply_effect(ability.sim(), *target, std::move(spec)).handle;
      if (while_active_) ability.hold_while_active({hit.actor, handle});
    }
    return Flow::next();
  }

  Stake stake() const override { return to_ == Recipient::kSelf ? Stake::kService : Stake::kNone; }

  Flow foresee(Forecast& forecast) const override {
    if (to_ != Recipient::kSelf || !forecast.is_undisturbed()) return forecast.pass_over();
    EffectSpec spec = make_spec(forecast.sim(), effect_, &forecast.owner(), 1);
    spec.context.ability = forecast.ability_id();
    const bool in_vain = !forecast.payment_may_sway(effect_) &&
                         would_be_turned_away(forecast.sim(), forecast.owner(), spec);
    return forecast.expect(in_vain ? Prospect::kNoService : Prospect::kActs);
  }

 private:
  EffectId effect_;
  Recipient to_ = Recipient::kSelf;
  Formula level_;
  std::vector<CallerFormula> callers_;
  bool while_active_ = false;
  bool per_pellet_ = true;
};

}  // namespace

void register_apply_effect_step(Registry& registry) {
  registry.add_step<ApplyEffectStep>("apply_effect", "Applies an effect.");
}

}  // namespace gasworks::sim
