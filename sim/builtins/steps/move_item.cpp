// The step `move_item`.
#include <algorithm>

#include "sim/builtins/common/builtin_step.h"
#include "sim/builtins/common/slots.h"
#include "sim/pack/registry.h"
#include "sim/rules/abilities/ability_context.h"
#include "sim/rules/actors/inventory.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {
namespace {

class MoveItemStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("from", &from_, "One of the owner's slots.").required().shorthand();
    parameters.add(
        "to", &to_,
        "Another, whose item takes the first one's place. If absent, it is worn or taken off.");
  }

  Flow run(AbilityContext& ability) const override {
    Simulation& sim = ability.sim();
    Actor& owner = ability.owner();
    const Bag before = bag_of(owner);
    const std::int32_t from = evaluate_slot(ability, from_);
    const std::int32_t to =
        to_.given ? evaluate_slot(ability, to_) : slot_for(sim.pack(), owner, before, from);
    Bag after = before;
    const Outcome outcome = move(sim.pack(), owner, after, from, to);
    if (outcome == Outcome::kSwapped) swap_slots(sim, owner, from, to);
    if (outcome == Outcome::kJoined && !owner.unreplicated.changing_item) {
      set_count(sim, owner, from, after[from].count);
      if (holding_in(bag_of(owner), to).item == after[to].item)
        set_count(sim, owner, to, after[to].count);
    }
    return Flow::next();
  }

  Stake stake() const override { return Stake::kGoods; }

  Flow foresee(Forecast& forecast) const override {
    const Pack& pack = forecast.sim().pack();
    return forecast.expect_goods(Recipient::kSelf, [&](const Actor& owner) {
      const std::optional<std::int32_t> from = foresee_whole(forecast, from_);
      std::optional<std::int32_t> to = foresee_whole(forecast, to_);
      if (!from || !to) return forecast.lose_track();
      Bag& bag = forecast.bag(owner);
      if (!to_.given) to = slot_for(pack, owner, bag, *from);
      return move(pack, owner, bag, *from, *to) == Outcome::kNothing ? Prospect::kNoService
                                                                     : Prospect::kActs;
    });
  }

 private:
  enum class Outcome : std::uint8_t { kNothing, kSwapped, kJoined };

  static std::int32_t slot_for(const Pack& pack, const Actor& owner, const Bag& bag,
                               std::int32_t from) {
    const Pawn& rules = bag_rules_of(pack, owner);
    auto free = static_cast<std::int32_t>(rules.equipment.size());
    if (from >= free) return slot_to_wear(pack, rules, bag, holding_in(bag, from).item);
    while (holding_in(bag, free).item) ++free;
    return free < rules.bag_size ? free : -1;
  }

  static Outcome move(const Pack& pack, const Actor& owner, Bag& bag, std::int32_t from,
                      std::int32_t to) {
    const Pawn& rules = bag_rules_of(pack, owner);
    const Holding moved = holding_in(bag, from);
    const Holding displaced = holding_in(bag, to);
    if (from == to || (!moved.item && !displaced.item) || !fits_slot(pack, rules, to, moved.item) ||
        !fits_slot(pack, rules, from, displaced.item)) {
      return Outcome::kNothing;
    }
    const std::int32_t joining =
        moved.item == displaced.item
            ? std::min(moved.count, pack[moved.item].stack - displaced.count)
            : 0;
    set_holding(bag, from, joining > 0 ? Holding{moved.item, moved.count - joining} : displaced);
    set_holding(bag, to, joining > 0 ? Holding{moved.item, displaced.count + joining} : moved);
    return joining > 0 ? Outcome::kJoined : Outcome::kSwapped;
  }

  Formula from_;
  Formula to_;
};

}  // namespace

void register_move_item_step(Registry& registry) {
  registry.add_step<MoveItemStep>(
      "move_item", "Swaps the contents of two of the owner's slots, or joins two stacks.");
}

}  // namespace gasworks::sim
