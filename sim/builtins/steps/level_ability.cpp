// The step `level_ability` (rule B16).
#include <algorithm>

#include "sim/builtins/common/builtin_step.h"
#include "sim/builtins/common/won_grants.h"
#include "sim/rules/abilities/forecast.h"

namespace gasworks::sim {
namespace {

class LevelAbilityStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("ability", &levelled_, "The ability to raise.").required().shorthand();
    parameters.add("by", &by_, "How many levels to add.");
    parameters.add("max", &max_, "The level not to pass.");
    describe_recipient(parameters, to_);
    describe_lifetime(parameters, keep_);
  }

  Flow run(AbilityContext& ability) const override {
    for (const Hit& hit : ability.recipients(to_)) {
      Actor& actor = *ability.sim().find(hit.actor);
      const Actor* target = formula_target(to_, actor);
      // What is lent, or kept for less long, must not come to last longer.
      const std::int32_t present = lasting_level(actor, levelled_, keep_).value_or(0);
      const std::int32_t highest = to_whole(ability.evaluate(max_, target), 0, kMaxAbilityLevel);
      const std::int32_t level = to_whole(present + ability.evaluate(by_, target), 0, highest);
      if (level > present) win_grant(ability.sim(), actor, levelled_, keep_, level, {});
    }
    return Flow::next();
  }

  Stake stake() const override { return Stake::kGoods; }

  Flow foresee(Forecast& forecast) const override {
    return forecast.expect_goods(to_, [&](const Actor& actor) {
      const std::optional<double> by = forecast.value_of(by_, formula_target(to_, actor));
      const std::optional<double> highest = forecast.value_of(max_, formula_target(to_, actor));
      if (!by || !highest) return forecast.lose_track();
      const std::int32_t present = forecast.lasting_level(actor, levelled_, keep_).value_or(0);
      const std::int32_t level =
          to_whole(present + *by, 0, to_whole(*highest, 0, kMaxAbilityLevel));
      if (level <= present) return Prospect::kNoGoods;
      forecast.put_level(actor, levelled_, keep_, level);
      return Prospect::kDelivers;
    });
  }

 private:
  AbilityId levelled_;
  Formula by_ = formula_default(1);
  Formula max_ = formula_default(kMaxAbilityLevel);
  Recipient to_ = Recipient::kSelf;
  Lifetime keep_ = Lifetime::kProfile;
};

}  // namespace

void register_level_ability_step(Registry& registry) {
  registry.add_step<LevelAbilityStep>("level_ability",
                                      "Raises an ability's level, by default for good.");
}

}  // namespace gasworks::sim
