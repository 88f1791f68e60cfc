// The key `loot_tables` (rule I3).

#include "content/sections/section.h"
#include "content/slots/references.h"
#include "content/slots/values.h"

namespace gasworks::content {
namespace {

Slot as_entry(sim::LootEntry& entry) {
  Slot record = as_record({
      {"item", as_item(entry.item), "What it gives. With no table either, nothing.",
       Need::kOptionalShorthand},
      {"table", as_word(entry.table, Purpose::kUsesLootTable), "Or another table to draw from."},
      {"weight", as_formula(entry.weight, kNotNegative),
       "Its chance is its share of all the weights. Default: 1."},
      {"count", as_formula(entry.count, {0, sim::kMaxItemCount}),
       "How many, or how many times. Default: 1."},
  });
  return then(std::move(record), [&entry](const Node& node, Draft& draft) {
    if (entry.item && entry.table)
      draft.diagnostics.error(node.location, "give an item or a table, not both");
  });
}

Slot as_table(sim::LootTable& table) {
  return as_record({
      {"rolls", as_formula(table.rolls, {0, sim::kMaxLootRolls}),
       "How many entries are drawn. Default: 1."},
      {"entries", as_list(table.entries, as_entry), "What may be drawn.", Need::kRequiredShorthand},
  });
}

}  // namespace

Section loot_tables_section() {
  Section section = definitions<sim::LootTable>(
      "loot_tables", "Weighted lists of items, for the step roll_loot.", &Draft::loot_tables,
      [](Draft & draft) -> auto& { return draft.pack.loot_tables; }, as_table);
  section.finish = [](Draft& draft) {
    for (std::size_t i = 0; i < draft.pack.loot_tables.size(); ++i) {
      const Definition& table = draft.loot_tables[i];
      draft.pack.loot_tables[i].name =
          draft.word(table.name, table.location, Purpose::kDefinesLootTable);
    }
  };
  return section;
}

}  // namespace gasworks::content
