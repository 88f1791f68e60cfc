// The step `pass_item` (rule I4).

#include "sim/builtins/common/builtin_step.h"
#include "sim/builtins/common/slots.h"
#include "sim/pack/registry.h"
#include "sim/rules/abilities/ability_context.h"
#include "sim/rules/actors/goods.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {
namespace {

class PassItemStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    choice_.describe(parameters);
    describe_recipient(parameters, from_, "from");
    describe_recipient(parameters, to_);
    parameters.add("on_passed", &on_passed_, "Runs if they changed hands: where a price is paid.");
  }

  std::string check(const Pack& /*pack*/) const override {
    return from_ == to_ ? "from and to must differ" : choice_.check();
  }

  Flow run(AbilityContext& ability) const override {
    Simulation& sim = ability.sim();
    const HitList givers = ability.recipients(from_);
    const HitList takers = ability.recipients(to_);
    if (givers.empty() || takers.empty()) return Flow::next();
    Actor& giver = *sim.find(givers.front().actor);
    Actor& taker = *sim.find(takers.front().actor);
    const Holding whole{choice_.item,
                        choice_.count.given ? evaluate_count(ability, choice_.count) : 1};
    if (whole.item && taker.control != Control::kProxy && !has_room_for(sim.pack(), taker, whole))
      return Flow::next();
    bool has_passed = false;
    choice_.for_each_part(ability, giver, [&](std::int32_t slot, std::int32_t count) {
      const bool passes = pass_items(sim, giver, slot, count, taker);
      has_passed |= passes;
      return passes;
    });
    return has_passed ? Flow::enter(on_passed_) : Flow::next();
  }

  Stake stake() const override { return Stake::kGoods; }

  Flow foresee(Forecast& forecast) const override {
    const Pack& pack = forecast.sim().pack();
    std::optional<Holding> goods;
    forecast.expect_goods(from_, [&](const Actor& giver) {
      if (!goods) goods = choice_.foresee_taking(forecast, giver);
      if (!goods) return forecast.lose_track();
      return goods->item ? Prospect::kActs : Prospect::kImpossible;
    });
    if (goods && goods->item) {
      forecast.expect_goods(to_, [&](const Actor& taker) {
        const Pawn& rules = bag_rules_of(pack, taker);
        return put_in(pack, rules, rules.bag_size, forecast.bag(taker), *goods)
                   ? Prospect::kDelivers
                   : Prospect::kImpossible;
      });
    }
    return Flow::enter(on_passed_);
  }

 private:
  ItemChoice choice_;
  Recipient from_ = Recipient::kSelf;
  Recipient to_ = Recipient::kTargets;
  Branch on_passed_;
};

}  // namespace

void register_pass_item_step(Registry& registry) {
  registry.add_step<PassItemStep>("pass_item",
                                  "Hands some of one actor's items to another, with their values.");
}

}  // namespace gasworks::sim
