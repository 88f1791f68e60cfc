#include "sim/rules/actors/loot.h"

#include <algorithm>

#include "sim/pack/precision.h"
#include "sim/rules/evaluate.h"
#include "sim/rules/simulation.h"
#include "sim/state/prices.h"

namespace gasworks::sim {
namespace {

// Null if all weigh nothing.
const LootEntry* draw(const LootTable& table, FormulaContext& context) {
  List<double, 32> reached;
  double total = 0;
  for (const LootEntry& entry : table.entries) {
    const double weight = evaluate(entry.weight, context);
    total += weight > 0 ? std::min(weight, kLargestCount) : 0;
    reached.push_back(total);
  }
  const auto drawn = std::ranges::upper_bound(reached, roll(context) * total);
  return drawn != reached.end() ? &table.entries[drawn - reached.begin()] : nullptr;
}

}  // namespace

List<Holding, 8> roll_loot(Simulation& sim, Actor& finder, NameId table, double level) {
  FormulaContext context{
      .sim = sim, .source = &finder, .target = &finder, .level = level, .random = &finder.random};
  const std::vector<LootTable>& tables = sim.pack().loot_tables;
  List<Holding, 8> loot;
  // One for each roll that is owed.
  List<const LootTable*, 8> rolls;
  const auto owe = [&](NameId name, std::int32_t times) {
    sim.work.spend(price::kGlance * tables.size());
    const LootTable* found = find_by(tables, &LootTable::name, name);
    const double each = found != nullptr ? evaluate(found->rolls, context) : 0;
    rolls.insert(rolls.end(), to_whole(each * times, 0, kMaxLootRolls + 1), found);
  };
  owe(table, 1);
  for (std::size_t next = 0; next < rolls.size(); ++next) {
    if (rolls.size() > kMaxLootRolls) {
      sim.report(Fault{finder.id, Fault::Kind::kLimitReached,
                       sim.pack()[table].name + ": it asks for more than " +
                           std::to_string(kMaxLootRolls) + " rolls"});
      break;
    }
    sim.work.spend(price::kInstruction * rolls[next]->entries.size());
    const LootEntry* entry = draw(*rolls[next], context);
    const std::int32_t count =
        entry != nullptr ? to_whole(evaluate(entry->count, context), 0, kMaxItemCount) : 0;
    if (count > 0 && entry->item) loot.push_back({entry->item, count});
    if (count > 0 && entry->table) owe(entry->table, count);
  }
  return loot;
}

}  // namespace gasworks::sim
