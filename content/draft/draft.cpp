#include "content/draft/draft.h"

#include <algorithm>

namespace gasworks::content {

sim::TagId Draft::tag(std::string_view name, const Location& location, Purpose purpose) {
  const sim::TagId id = tags.use(name, location, diagnostics);
  if (id && purpose != Purpose::kOther) {
    mentions.push_back({purpose, id.value, scope.ability, location, diagnostics.owner()});
  }
  return id;
}

sim::NameId Draft::word(std::string_view name, const Location& location, Purpose purpose) {
  auto id = id_from<sim::NameId>(words.find(name));
  if (!id && check_name(name, location, diagnostics)) {
    id = id_from<sim::NameId>(words.define({std::string(name), location}, diagnostics));
    if (id) pack.names.push_back({std::string(name)});
  }
  if (id && purpose != Purpose::kOther) {
    mentions.push_back({purpose, id.value, scope.ability, location, diagnostics.owner()});
  }
  return id;
}

sim::FunctionId Draft::function(const sim::FormulaFunction& called) {
  const auto known = std::ranges::find(pack.functions, called.name, &sim::FunctionName::name);
  const auto index = static_cast<std::size_t>(known - pack.functions.begin());
  if (index == pack.functions.size()) pack.functions.push_back({called.name});
  return sim::FunctionId::at(index);
}

void Draft::mark_incomplete() {
  tags.mark_incomplete();
  for (NameTable* table :
       {&words, &curves, &attributes, &effects, &montages, &abilities, &items, &pawns, &levels,
        &attribute_sets, &ability_sets, &formulas, &step_lists}) {
    table->mark_incomplete();
  }
}

}  // namespace gasworks::content
