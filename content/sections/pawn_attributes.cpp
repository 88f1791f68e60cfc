#include "content/sections/pawn_attributes.h"

#include <algorithm>
#include <set>

#include "content/diagnostics/spelling.h"
#include "content/slots/references.h"
#include "content/slots/values.h"
#include "sim/core/list.h"
#include "sim/core/name_index.h"

namespace gasworks::content {
namespace {

// Whether there is such a group.
bool apply_defaults_group(std::string_view group, double level, sim::Pawn& pawn, Draft& draft) {
  const Location& place = draft.pawns[draft.pawns.find(pawn.name).value_or(0)].location;
  draft.work.spend(draft.attribute_defaults.size(), place);
  bool exists = false;
  for (AttributeDefault& row : draft.attribute_defaults) {
    if (!same_name(row.group, group)) continue;
    exists = row.used = true;
    draft.copies.spend(1, place);
    if (auto* value = sim::find_by(pawn.attributes, &sim::BaseValue::attribute, row.attribute)) {
      const double start = row.curve ? draft.pack[row.curve].at(level) : row.base;
      value->base = std::clamp(start, Bounds{}.min, Bounds{}.max);
    }
  }
  return exists;
}

void apply_usual_defaults(double level, sim::Pawn& pawn, Draft& draft) {
  apply_defaults_group(kDefaultAttributeGroup, level, pawn, draft);
  apply_defaults_group(pawn.name, level, pawn, draft);
}

void add_attribute_set(const std::vector<sim::AttributeId>& members, const Node& name,
                       sim::Pawn& pawn, Draft& draft) {
  if (members.empty() ||
      sim::find_by(pawn.attributes, &sim::BaseValue::attribute, members.front()) != nullptr) {
    return;  // It was named before, as no attribute is in two sets.
  }
  if (pawn.attributes.size() + members.size() > ContentLimits::kPawnAttributes) {
    throw PackTooLarge(name.location, "with this set the pawn has more than " +
                                          std::to_string(ContentLimits::kPawnAttributes) +
                                          " attributes, the limit");
  }
  draft.copies.spend(members.size(), name.location);
  for (const sim::AttributeId member : members) {
    pawn.attributes.push_back({member, draft.pack[member].rules.initial});
  }
}

Slot as_pawn_attribute_sets(sim::Pawn& pawn) {
  Slot sets = as_each(
      as_name_in(&Draft::attribute_sets, [&pawn](std::size_t set, const Node& name, Draft& draft) {
        add_attribute_set(draft.attribute_set_members[set], name, pawn, draft);
      }));
  return then(std::move(sets),
              [&pawn](const Node&, Draft& draft) { apply_usual_defaults(1, pawn, draft); });
}

struct DefaultsChoice {
  const Node* group = nullptr;
  double level = 1;
};

Slot as_defaults_choice(DefaultsChoice& choice) {
  const auto take = [&choice](std::string_view, const Node& node, Draft&) { choice.group = &node; };
  return as_record({
      {"group", as_text("a group's name", take),
       "The first part of the rows' names, or their table's. Default: the pawn's name.",
       Need::kOptionalShorthand},
      {"level", as_number(choice.level), "The level whose values it starts with. Default: 1."},
  });
}

void apply_defaults_choice(const DefaultsChoice& choice, sim::Pawn& pawn, Draft& draft) {
  apply_usual_defaults(choice.level, pawn, draft);
  if (choice.group == nullptr ||
      apply_defaults_group(choice.group->text, choice.level, pawn, draft) ||
      !draft.curves.complete()) {
    return;
  }
  // A table that is no group of its own has been applied with the rest of Default.
  const auto is_in_named_table = [&choice](const AttributeDefault& row) {
    return same_name(row.group, kDefaultAttributeGroup) &&
           names_table(choice.group->text, row.file);
  };
  if (std::ranges::any_of(draft.attribute_defaults, is_in_named_table)) return;
  std::set<std::string_view> groups;
  if (draft.diagnostics.may_search(choice.group->text, draft.attribute_defaults.size())) {
    for (const AttributeDefault& row : draft.attribute_defaults) groups.insert(row.group);
  }
  draft.diagnostics.error(choice.group->location, "import.attribute_defaults has no group " +
                                                      in_quotes(choice.group->text) +
                                                      did_you_mean(choice.group->text, groups));
}

void set_starting_value(double start, const Node& key, sim::Pawn& pawn, Draft& draft) {
  sim::AttributeId attribute;
  as_attribute(attribute).read(key, draft);
  if (auto* value = sim::find_by(pawn.attributes, &sim::BaseValue::attribute, attribute)) {
    value->base = start;
  } else if (attribute && draft.attribute_sets.complete()) {
    draft.diagnostics.error(key.location,
                            in_quotes(key.text) + " is in none of this pawn's attribute_sets");
  }
}

}  // namespace

std::vector<Key> pawn_attribute_keys(sim::Pawn& pawn) {
  Slot defaults = as_new<DefaultsChoice>(
      as_defaults_choice, [&pawn](DefaultsChoice& choice, const Node&, Draft& draft) {
        apply_defaults_choice(choice, pawn, draft);
      });
  Slot values = as_map<double>([](double& start) { return as_number(start); },
                               [&pawn](double start, const Node& key, Draft& draft) {
                                 set_starting_value(start, key, pawn, draft);
                               });
  return {
      {"attribute_sets", as_pawn_attribute_sets(pawn), "The sets whose attributes it has."},
      {"attribute_defaults", std::move(defaults), "Which imported starting values it takes."},
      {"attributes", std::move(values), "Other starting values."},
  };
}

void warn_of_unused_attribute_defaults(Draft& draft) {
  std::set<std::string> warned;
  for (const AttributeDefault& row : draft.attribute_defaults) {
    if (row.used || draft.pack.pawns.empty() || !warned.insert(sim::fold_case(row.group)).second) {
      continue;
    }
    draft.diagnostics.warning(
        row.location, "no pawn takes the starting values of the group " + in_quotes(row.group) +
                          "; give a pawn that name, or attribute_defaults: " + row.group);
  }
}

}  // namespace gasworks::content
