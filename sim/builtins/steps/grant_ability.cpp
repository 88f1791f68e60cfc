// The step `grant_ability` (rule B16).
#include <algorithm>

#include "sim/builtins/common/builtin_step.h"
#include "sim/builtins/common/won_grants.h"
#include "sim/rules/abilities/forecast.h"

namespace gasworks::sim {
namespace {

class GrantAbilityStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("ability", &granted_, "The ability to grant.").required().shorthand();
    parameters.add("level", &level_, "Its level. One already won is never lowered.");
    parameters.add("input", &input_, "The input tag to bind it to.").used_as(Use::kInput);
    describe_recipient(parameters, to_);
    describe_lifetime(parameters, keep_);
  }

  Flow run(AbilityContext& ability) const override {
    for (const Hit& hit : ability.recipients(to_)) {
      Actor& actor = *ability.sim().find(hit.actor);
      const double level = ability.evaluate(level_, formula_target(to_, actor));
      win_grant(ability.sim(), actor, granted_, keep_, to_whole(level, 1, kMaxAbilityLevel),
                input_);
    }
    return Flow::next();
  }

  Stake stake() const override { return Stake::kGoods; }

  Flow foresee(Forecast& forecast) const override {
    return forecast.expect_goods(to_, [&](const Actor& actor) {
      const std::optional<double> wanted = forecast.value_of(level_, formula_target(to_, actor));
      if (!wanted) return forecast.lose_track();
      const std::int32_t level = to_whole(*wanted, 1, kMaxAbilityLevel);
      const std::int32_t present = forecast.lasting_level(actor, granted_, keep_).value_or(0);
      if (level <= present && !binds_anew(actor)) return Prospect::kNoGoods;
      forecast.put_level(actor, granted_, keep_, std::max(level, present));
      return Prospect::kDelivers;
    });
  }

 private:
  bool binds_anew(const Actor& actor) const {
    return input_ && std::ranges::none_of(actor.asc.grants, [&](const AbilityGrant& grant) {
             return grant.ability == granted_ && grant.input == input_ && lasts_for(grant, keep_);
           });
  }

  AbilityId granted_;
  Formula level_ = formula_default(1);
  TagId input_;
  Recipient to_ = Recipient::kSelf;
  Lifetime keep_ = Lifetime::kProfile;
};

}  // namespace

void register_grant_ability_step(Registry& registry) {
  registry.add_step<GrantAbilityStep>("grant_ability", "Grants an ability, by default for good.");
}

}  // namespace gasworks::sim
