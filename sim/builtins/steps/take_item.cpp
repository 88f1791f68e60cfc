// The step `take_item`.

#include "sim/builtins/common/builtin_step.h"
#include "sim/builtins/common/slots.h"
#include "sim/pack/registry.h"
#include "sim/rules/abilities/ability_context.h"
#include "sim/rules/actors/inventory.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {
namespace {

class TakeItemStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    choice_.describe(parameters);
    describe_recipient(parameters, to_);
    parameters.add("on_taken", &on_taken_,
                   "Runs if any were there to take: where a sale is paid for.");
  }

  std::string check(const Pack& /*pack*/) const override { return choice_.check(); }

  Flow run(AbilityContext& ability) const override {
    bool has_taken = false;
    for (const Hit& hit : ability.recipients(to_)) {
      Actor& actor = *ability.sim().find(hit.actor);
      choice_.for_each_part(ability, actor, [&](std::int32_t slot, std::int32_t count) {
        const bool is_taken =
            set_count(ability.sim(), actor, slot, actor.inventory[slot].count - count);
        has_taken |= is_taken;
        return is_taken;
      });
    }
    return has_taken ? Flow::enter(on_taken_) : Flow::next();
  }

  Stake stake() const override { return Stake::kGoods; }

  // A named item is a price. Emptying a slot is a thing delivered, and may be only to make room.
  Flow foresee(Forecast& forecast) const override {
    if (choice_.item) forecast.note_barter();
    forecast.expect_goods(to_, [&](const Actor& actor) {
      const std::optional<Holding> taken = choice_.foresee_taking(forecast, actor);
      if (!taken) return forecast.lose_track();
      if (choice_.item) return taken->item ? Prospect::kActs : Prospect::kImpossible;
      return taken->item ? Prospect::kDelivers : Prospect::kNoGoods;
    });
    return Flow::enter(on_taken_);
  }

 private:
  ItemChoice choice_;
  Recipient to_ = Recipient::kSelf;
  Branch on_taken_;
};

}  // namespace

void register_take_item_step(Registry& registry) {
  registry.add_step<TakeItemStep>("take_item", "Takes items out of an inventory.");
}

}  // namespace gasworks::sim
