// The key `redirects`.
#include "content/sections/cost_and_cooldown.h"
#include "content/sections/section.h"
#include "content/slots/values.h"

namespace gasworks::content {
namespace {

Slot as_renamings(Renamings Draft::*renamings, NameTable Draft::*present) {
  const auto read = [renamings, present](const Entry& entry, Draft& draft) {
    const auto name = read_text(entry.value, "the new name", draft.diagnostics);
    if (name && check_name(entry.key.text, entry.key.location, draft.diagnostics)) {
      (draft.*renamings)
          .add({entry.key.text, entry.value.location}, std::string(*name), draft.*present,
               draft.diagnostics);
    }
  };
  return as_each_entry([] { return Form{Form::Type::kText}; }, read);
}

void follow_renamings(Draft& draft) {
  Redirects& redirects = draft.redirects;
  redirects.abilities = draft.renamed_abilities.follow(draft.abilities, draft.diagnostics);
  // A cooldown given in seconds is named after its ability, and so is renamed with it.
  const std::string prefix(kCooldownPrefix);
  for (const std::vector<std::string>& names : redirects.abilities) {
    for (std::size_t i = 1; i < names.size(); ++i) {
      draft.renamed_effects.imply(prefix + names[i - 1], prefix + names[i], draft.effects);
    }
  }
  redirects.effects = draft.renamed_effects.follow(draft.effects, draft.diagnostics);
  redirects.attributes = draft.renamed_attributes.follow(draft.attributes, draft.diagnostics);
  redirects.items = draft.renamed_items.follow(draft.items, draft.diagnostics);
  redirects.pawns = draft.renamed_pawns.follow(draft.pawns, draft.diagnostics);
}

}  // namespace

Section redirects_section() {
  Slot record = as_record({
      {"abilities", as_renamings(&Draft::renamed_abilities, &Draft::abilities),
       "Old names of abilities, each with the name that came next."},
      {"attributes", as_renamings(&Draft::renamed_attributes, &Draft::attributes),
       "The same for attributes. An item's are written item.X."},
      {"effects", as_renamings(&Draft::renamed_effects, &Draft::effects),
       "The same for the effects of long cooldowns."},
      {"items", as_renamings(&Draft::renamed_items, &Draft::items), "The same for items."},
      {"pawns", as_renamings(&Draft::renamed_pawns, &Draft::pawns),
       "The same for pawns, each of which has its own stored inventory."},
  });
  Section section{"redirects", "What things that players own used to be called.",
                  std::move(record)};
  section.finish = follow_renamings;
  return section;
}

}  // namespace gasworks::content
