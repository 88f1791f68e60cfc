// Slots for what names something else: definitions, tags, queries, words and formulas.
#pragma once

#include <vector>

#include "content/slots/slot.h"

namespace gasworks::content {

Slot as_attribute(sim::AttributeId& id);
Slot as_effect(sim::EffectId& id);
Slot as_ability(sim::AbilityId& id);
Slot as_montage(sim::MontageId& id);
Slot as_item(sim::ItemId& id);
Slot as_pawn(sim::PawnId& id);
Slot as_level(sim::LevelId& id);

Slot as_attributes(std::vector<sim::AttributeId>& ids);
Slot as_effects(std::vector<sim::EffectId>& ids);

// Calls `use` with the index of a name in one of the draft's tables.
using UseDefinition = std::function<void(std::size_t index, const Node& name, Draft&)>;
Slot as_name_in(NameTable Draft::*table, UseDefinition use);

Slot as_tag(sim::TagId& tag, Purpose purpose = Purpose::kOther);
Slot as_tags(sim::TagList& tags, Purpose purpose = Purpose::kOther);
Slot as_query(sim::TagQuery& query, Purpose purpose = Purpose::kTestsHeldTag);

Slot as_word(sim::NameId& word, Purpose purpose = Purpose::kOther);
Slot as_words(std::vector<sim::NameId>& words, Purpose purpose = Purpose::kOther);

// The bounds hold for a plain number. What a formula gives is known only in play.
Slot as_formula(sim::Formula& formula, Bounds bounds = {});
// {name: formula}: an ability's `set` variables, or an execution's `let` values.
Slot as_variables(std::vector<sim::NamedFormula>& variables);
// {Tag: formula}
Slot as_caller_values(std::vector<sim::CallerFormula>& values);

}  // namespace gasworks::content
