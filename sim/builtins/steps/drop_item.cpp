// The step `drop_item` (rule I4).

#include "sim/builtins/common/builtin_step.h"
#include "sim/builtins/common/slots.h"
#include "sim/pack/registry.h"
#include "sim/rules/abilities/ability_context.h"
#include "sim/rules/actors/goods.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {
namespace {

class DropItemStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    choice_.describe(parameters);
    parameters.add("lifetime", &lifetime_,
                   "Seconds for which it lies there; for the match if absent.");
  }

  std::string check(const Pack& /*pack*/) const override { return choice_.check(); }

  StepTraits traits() const override { return {.drops = true}; }

  Flow run(AbilityContext& ability) const override {
    Actor& owner = ability.owner();
    if (owner.unreplicated.leaving) return Flow::next();
    const auto lifetime =
        lifetime_.given ? std::optional(ability.evaluate_duration(lifetime_)) : std::nullopt;
    choice_.for_each_part(ability, owner, [&](std::int32_t slot, std::int32_t count) {
      return drop_items(ability.sim(), owner, slot, count, lifetime);
    });
    return Flow::next();
  }

  Stake stake() const override { return Stake::kGoods; }

  Flow foresee(Forecast& forecast) const override {
    return forecast.expect_goods(Recipient::kSelf, [&](const Actor& owner) {
      const std::optional<Holding> taken = choice_.foresee_taking(forecast, owner);
      if (!taken) return forecast.lose_track();
      return taken->item ? Prospect::kDelivers : Prospect::kNoGoods;
    });
  }

 private:
  ItemChoice choice_;
  Formula lifetime_;
};

}  // namespace

void register_drop_item_step(Registry& registry) {
  registry.add_step<DropItemStep>("drop_item", "Puts some of the owner's items on the ground.");
}

}  // namespace gasworks::sim
