// The step `give_item`.

#include "sim/builtins/common/builtin_step.h"
#include "sim/builtins/common/slots.h"
#include "sim/pack/registry.h"
#include "sim/rules/abilities/ability_context.h"
#include "sim/rules/actors/goods.h"
#include "sim/rules/actors/inventory.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {
namespace {

class GiveItemStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("item", &item_, "The item to give.").required().shorthand();
    parameters.add("slot", &slot_,
                   "The slot, whose item it replaces; wherever there is room if absent.");
    parameters.add("count", &count_, "How many. None is given unless all fit.");
    parameters.add("level", &level_,
                   "For the formulas of its rolled values; the ability's if absent.");
    describe_recipient(parameters, to_);
    parameters.add("on_given", &on_given_, "Runs if anybody had room: where a price is paid.");
  }

  Flow run(AbilityContext& ability) const override {
    Simulation& sim = ability.sim();
    bool has_given = false;
    for (const Hit& hit : ability.recipients(to_)) {
      Actor& actor = *sim.find(hit.actor);
      if (actor.control == Control::kProxy) continue;
      const Holding goods{item_, evaluate_count(ability, count_)};
      const double level = level_.given ? ability.evaluate(level_) : ability.level();
      if (!slot_.given) {
        has_given |= goods.count > 0 && give_items(sim, actor, goods, level);
      } else if (const std::int32_t slot = evaluate_slot(ability, slot_);
                 fits(sim.pack(), actor, slot, goods.count)) {
        InventorySlot content = rolled_item(sim, actor, item_, level);
        content.count = goods.count;
        has_given |= write_slot(sim, actor, slot, std::move(content));
      }
    }
    return has_given ? Flow::enter(on_given_) : Flow::next();
  }

  Stake stake() const override { return Stake::kGoods; }

  Flow foresee(Forecast& forecast) const override {
    const Pack& pack = forecast.sim().pack();
    forecast.expect_goods(to_, [&](const Actor& actor) {
      const std::optional<std::int32_t> count = foresee_whole(forecast, count_);
      const std::optional<std::int32_t> slot = foresee_whole(forecast, slot_);
      if (!count || !slot) return forecast.lose_track();
      if (*count <= 0) return Prospect::kNoGoods;
      const Pawn& rules = bag_rules_of(pack, actor);
      if (!slot_.given) {
        return put_in(pack, rules, rules.bag_size, forecast.bag(actor), {item_, *count})
                   ? Prospect::kDelivers
                   : Prospect::kImpossible;
      }
      if (!fits(pack, actor, *slot, *count)) return Prospect::kImpossible;
      set_holding(forecast.bag(actor), *slot, {item_, *count});
      return Prospect::kDelivers;
    });
    return Flow::enter(on_given_);
  }

 private:
  bool fits(const Pack& pack, const Actor& actor, std::int32_t slot, std::int32_t count) const {
    return count > 0 && count <= pack[item_].stack &&
           fits_slot(pack, bag_rules_of(pack, actor), slot, item_);
  }

  ItemId item_;
  Formula slot_;
  Formula count_ = formula_default(1);
  Formula level_;
  Recipient to_ = Recipient::kSelf;
  Branch on_given_;
};

}  // namespace

void register_give_item_step(Registry& registry) {
  registry.add_step<GiveItemStep>("give_item", "Puts new items in an inventory.");
}

}  // namespace gasworks::sim
