// The step `roll_loot` (rule I3).
#include <array>

#include "sim/builtins/common/builtin_step.h"
#include "sim/pack/registry.h"
#include "sim/rules/abilities/ability_context.h"
#include "sim/rules/actors/goods.h"
#include "sim/rules/actors/inventory.h"
#include "sim/rules/actors/loot.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {
namespace {

class RollLootStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    static constexpr std::array<std::string_view, 2> kPlaces{"ground", "bag"};
    parameters.add("table", &table_, "One of the pack's loot_tables.")
        .required()
        .shorthand()
        .used_as(Use::kLootTable);
    describe_recipient(parameters, to_);
    parameters.add_choice("into", &into_, kPlaces,
                          "At each recipient's feet, or into its bag as far as there is room.");
    parameters.add("level", &level_,
                   "For the table's formulas and rolled values; the ability's if absent.");
    parameters.add("lifetime", &lifetime_,
                   "Seconds for which it lies on the ground; for the match if absent.");
  }

  StepTraits traits() const override { return {.drops = true}; }

  Flow run(AbilityContext& ability) const override {
    Simulation& sim = ability.sim();
    if (!sim.is_authority()) return Flow::next();
    const double level = level_.given ? ability.evaluate(level_) : ability.level();
    const auto lifetime =
        lifetime_.given ? std::optional(ability.evaluate_duration(lifetime_)) : std::nullopt;
    for (const Hit& hit : ability.recipients(to_)) {
      Actor& finder = *sim.find(hit.actor);
      for (Holding loot : roll_loot(sim, finder, table_, level)) {
        const std::int32_t bagged = into_ == Into::kBag ? room_for(sim.pack(), finder, loot) : 0;
        if (bagged > 0 && give_items(sim, finder, {loot.item, bagged}, level)) loot.count -= bagged;
        while (loot.count > 0) {
          InventorySlot content = rolled_item(sim, finder, loot.item, level);
          content.count = std::min(loot.count, sim.pack()[loot.item].stack);
          loot.count -= content.count;
          if (!lay_down(sim, finder, std::move(content), lifetime)) break;
        }
      }
    }
    return Flow::next();
  }

  Stake stake() const override { return Stake::kGoods; }

 private:
  enum class Into : std::uint8_t { kGround, kBag };

  NameId table_;
  Recipient to_ = Recipient::kSelf;
  Into into_ = Into::kGround;
  Formula level_;
  Formula lifetime_;
};

}  // namespace

void register_roll_loot_step(Registry& registry) {
  registry.add_step<RollLootStep>("roll_loot",
                                  "Draws from a loot table, onto the ground or into a bag.");
}

}  // namespace gasworks::sim
