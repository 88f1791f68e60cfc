// The step `move_item`.

#include "sim/builtins/common/builtin_step.h"
#include "sim/builtins/common/slots.h"
#include "sim/rules/actors/inventory.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {
namespace {

class MoveItemStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("from", &from_, "One of the owner's slots.").required();
    parameters.add("to", &to_, "Another. What is there takes the first one's place.").required();
  }

  Flow run(AbilityContext& ability) const override {
    const std::int32_t from = evaluate_slot(ability, from_);
    const std::int32_t to = evaluate_slot(ability, to_);
    swap_slots(ability.sim(), ability.owner(), from, to);
    return Flow::next();
  }

  Stake stake() const override { return Stake::kGoods; }

  Flow foresee(Forecast& forecast) const override {
    return forecast.expect_goods(Recipient::kSelf, [&](const Actor& owner) {
      const std::optional<std::int32_t> from = foresee_slot(forecast, from_);
      const std::optional<std::int32_t> to = foresee_slot(forecast, to_);
      if (!from || !to) return forecast.lose_track();
      const ItemId moved = forecast.item_in(owner, *from);
      const ItemId displaced = forecast.item_in(owner, *to);
      if (!is_in_bag(*from) || !is_in_bag(*to) || *from == *to || (!moved && !displaced)) {
        return Prospect::kNoService;
      }
      forecast.put_item(owner, *from, displaced);
      forecast.put_item(owner, *to, moved);
      return Prospect::kActs;
    });
  }

 private:
  Formula from_;
  Formula to_;
};

}  // namespace

void register_move_item_step(Registry& registry) {
  registry.add_step<MoveItemStep>("move_item", "Swaps the contents of two of the owner's slots.");
}

}  // namespace gasworks::sim
