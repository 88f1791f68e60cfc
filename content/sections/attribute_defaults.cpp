#include "content/sections/attribute_defaults.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "content/diagnostics/spelling.h"
#include "sim/core/name_index.h"

namespace gasworks::content {
namespace {

// A curve is Group.Set.Attribute, of which the set, the group or both may be left out. An attribute
// table's row is Set.Attribute, and its set is a C++ class that the pack need not have.
std::string group_of_row(const AttributeDefault& row, const Draft& draft) {
  const std::size_t dot = row.name.find('.');
  const std::string first = row.name.substr(0, dot);
  const bool names_a_set = dot == row.name.rfind('.') && !draft.pawns.find(first) &&
                           (!row.curve || draft.attribute_sets.find(first));
  return dot == std::string::npos || names_a_set ? std::string(kDefaultAttributeGroup) : first;
}

// A pack's attributes have unique names, so a row's set does not matter.
void find_attribute_of_row(AttributeDefault& row, Draft& draft) {
  const std::string name = row.name.substr(row.name.rfind('.') + 1);
  row.attribute = id_from<sim::AttributeId>(draft.attributes.find(name));
  if (row.attribute || !draft.attributes.complete()) return;
  NearestName nearest(name);
  if (draft.diagnostics.may_search(name, draft.attributes.all().size())) {
    for (const Definition& attribute : draft.attributes.all()) nearest.consider(attribute.name);
  }
  draft.diagnostics.warning(row.location, "this row sets nothing, as there is no attribute " +
                                              in_quotes(name) + nearest.hint());
}

// Rows with one key cannot both apply to a pawn.
std::string rivalry_key(const AttributeDefault& row) {
  return sim::fold_case(row.curve ? row.name
                                  : row.group + '\n' + row.name.substr(row.name.rfind('.') + 1));
}

// HeroSet.Health and TowerSet.Health in one attribute table are for different pawns.
void group_by_set(Draft& draft) {
  std::map<std::pair<std::string_view, std::string>, std::vector<AttributeDefault*>> rivals;
  for (AttributeDefault& row : draft.attribute_defaults) {
    if (!row.curve) rivals[{row.file, rivalry_key(row)}].push_back(&row);
  }
  std::set<std::pair<std::string_view, std::string>> sets;
  const auto set_of = [](const AttributeDefault& row) {
    return row.name.substr(0, row.name.find('.'));
  };
  for (const auto& [key, rows] : rivals) {
    const auto is_the_first = [&first = rows.front()->name](const AttributeDefault* row) {
      return row->name == first;
    };
    if (std::ranges::all_of(rows, is_the_first)) continue;
    for (const AttributeDefault* row : rows) sets.emplace(row->file, set_of(*row));
  }
  for (AttributeDefault& row : draft.attribute_defaults) {
    if (set_of(row) != row.name && sets.contains({row.file, set_of(row)})) row.group = set_of(row);
  }
}

// Tables that set the same things are one for each kind of pawn, so each is a group. Its name takes
// the place of Default, or of the group that the tables have in common.
void group_by_table(Draft& draft) {
  std::map<std::string, const AttributeDefault*> first_rows;
  std::set<std::pair<std::string_view, std::string>> shared;
  std::map<std::string, std::string> table_names;
  for (const AttributeDefault& row : draft.attribute_defaults) {
    const AttributeDefault& first = *first_rows.emplace(rivalry_key(row), &row).first->second;
    if (first.file == row.file) continue;
    // The first of two parts may be a set that the pack lacks, but the first of three is a group.
    const bool names_a_group =
        row.name.find('.') != row.name.rfind('.') && !same_name(row.group, kDefaultAttributeGroup);
    if (names_a_group || draft.pawns.find(row.group)) {
      draft.diagnostics.error(row.location, "the starting value " + in_quotes(row.name) +
                                                " is defined twice, first at " +
                                                to_string(first.location));
      continue;
    }
    for (const AttributeDefault* rival : {&first, &row}) {
      shared.emplace(rival->file, sim::fold_case(row.group));
      table_names.try_emplace(rival->file);
    }
  }
  for (auto& table : table_names) {
    table.second = shortest_table_name(table.first, [&](const std::string& name) {
      draft.work.spend(table_names.size() * name.size(), draft.attribute_defaults.front().location);
      return std::ranges::none_of(table_names, [&](const auto& other) {
        return &other != &table && names_table(name, other.first);
      });
    });
  }
  for (AttributeDefault& row : draft.attribute_defaults) {
    if (shared.contains({row.file, sim::fold_case(row.group)})) row.group = table_names[row.file];
  }
}

// An attribute has one pair of bounds for all pawns, so they must leave room for every table's.
void take_bound(const std::vector<const AttributeDefault*>& rows, bool is_max, Draft& draft) {
  const std::size_t attribute = rows.front()->attribute.value;
  const std::string key = is_max ? "max" : "min";
  if (draft.attributes[attribute].body->find(key) != nullptr) return;
  const auto bound_of = [is_max](const AttributeDefault* row) {
    return is_max ? row->max : row->min;
  };
  std::optional<double> widest = bound_of(rows.front());
  for (const AttributeDefault* row : rows) {
    const std::optional<double> bound = bound_of(row);
    if (is_max && row->may_be_a_share) {
      draft.diagnostics.warning(row->location,
                                "the bounds 0 and 1 are those of a new row, so they are not used; "
                                "if they are meant, give the attribute min: 0 and max: 1");
    }
    if (bound != bound_of(rows.front())) {
      std::string text = "this row's ";
      text.append(key).append(" differs from that at ").append(to_string(rows.front()->location));
      text.append(", so all pawns get the wider; for one each, give the attribute ").append(key);
      draft.diagnostics.warning(row->location, text + ": and the name of another attribute");
    }
    if (widest && (!bound || (*bound > *widest) == is_max)) widest = bound;
  }
  sim::AttributeRules& rules = draft.pack.attributes[attribute].rules;
  if (widest) (is_max ? rules.max : rules.min) = {true, *widest};
}

void take_table_bounds(Draft& draft) {
  std::map<std::size_t, std::vector<const AttributeDefault*>> rows_of_attribute;
  for (const AttributeDefault& row : draft.attribute_defaults) {
    if (row.curve || !row.attribute) continue;
    const Node* body = draft.attributes[row.attribute.value].body;
    if (body == nullptr || body->find("meta") != nullptr) continue;
    rows_of_attribute[row.attribute.value].push_back(&row);
  }
  for (const auto& [attribute, rows] : rows_of_attribute) {
    take_bound(rows, false, draft);
    take_bound(rows, true, draft);
  }
}

}  // namespace

void resolve_attribute_defaults(Draft& draft) {
  // Later rows win, and a value by level says more than a single one.
  std::stable_partition(draft.attribute_defaults.begin(), draft.attribute_defaults.end(),
                        [](const AttributeDefault& row) { return !row.curve; });
  for (AttributeDefault& row : draft.attribute_defaults) {
    row.group = group_of_row(row, draft);
    find_attribute_of_row(row, draft);
  }
  group_by_set(draft);
  group_by_table(draft);
  take_table_bounds(draft);
}

}  // namespace gasworks::content
