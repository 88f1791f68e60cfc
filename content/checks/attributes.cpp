// Attributes whose bounds loop or name what cannot bound them (rules A4 and A5).
#include "content/checks/checks.h"
#include "content/checks/cycles.h"
#include "sim/core/list.h"

namespace gasworks::content {
namespace {

std::vector<sim::AttributeId> bounds_of(const sim::AttributeRules& rules) {
  std::vector<sim::AttributeId> bounds;
  for (const sim::Bound& bound : {rules.min, rules.max}) {
    if (bound.attribute) bounds.push_back(bound.attribute);
  }
  return bounds;
}

void report_on(const Definition& definition, std::string message, Draft& draft) {
  draft.diagnostics.add(
      {Severity::kError, definition.location, definition.name, std::move(message)});
}

std::string bounded_by(sim::AttributeId attribute, sim::AttributeId bound, const sim::Pack& pack) {
  return in_quotes(pack[attribute].name) + " is bounded by " + in_quotes(pack[bound].name);
}

// `members` gives the attribute of each node.
void check_bound_loops(const Graph& graph, const std::vector<sim::AttributeId>& members,
                       const Definition* item, Draft& draft) {
  for (const Cycle& cycle : find_cycles(graph)) {
    std::string chain;
    for (const std::size_t node : cycle) chain += draft.pack[members[node]].name + " -> ";
    const Definition& first = draft.attributes[members[cycle.front()].value];
    report_on(item != nullptr ? *item : first,
              "attribute bounds form a loop: " + chain + first.name, draft);
  }
}

void check_set_attributes(Draft& draft) {
  const sim::Pack& pack = draft.pack;
  Graph graph(pack.attributes.size());
  std::vector<sim::AttributeId> members;
  for (std::size_t i = 0; i < pack.attributes.size(); ++i) {
    const sim::Attribute& attribute = pack.attributes[i];
    members.push_back(sim::AttributeId::at(i));
    std::vector<sim::AttributeId> others = bounds_of(attribute.rules);
    for (const sim::AttributeId bound : others) graph[i].push_back(bound.value);
    others.insert(others.end(), attribute.meta.drains.begin(), attribute.meta.drains.end());
    others.insert(others.end(), attribute.meta.fills.begin(), attribute.meta.fills.end());
    for (const sim::AttributeId other : others) {
      if (!pack[other].is_meta) continue;
      report_on(draft.attributes[i],
                in_quotes(pack[other].name) + " is a meta attribute, which holds no value", draft);
    }
  }
  check_bound_loops(graph, members, nullptr, draft);
}

void check_item_bounds(const sim::Item& item, const Definition& definition, Draft& draft) {
  Graph graph(item.attributes.size());
  std::vector<sim::AttributeId> members;
  for (const sim::ItemAttribute& own : item.attributes) {
    for (const sim::AttributeId bound : bounds_of(own.rules)) {
      if (const auto* other =
              sim::find_by(item.attributes, &sim::ItemAttribute::attribute, bound)) {
        graph[members.size()].push_back(static_cast<std::size_t>(other - item.attributes.data()));
      } else if (draft.pack[bound].on_item) {
        report_on(definition,
                  bounded_by(own.attribute, bound, draft.pack) + ", which this item does not have",
                  draft);
      }
    }
    members.push_back(own.attribute);
  }
  check_bound_loops(graph, members, &definition, draft);
}

void check_pawn_bounds(const sim::Pawn& pawn, const Definition& definition, Draft& draft) {
  for (const sim::BaseValue& own : pawn.attributes) {
    for (const sim::AttributeId bound : bounds_of(draft.pack[own.attribute].rules)) {
      if (draft.pack[bound].on_item ||
          sim::find_by(pawn.attributes, &sim::BaseValue::attribute, bound) != nullptr) {
        continue;
      }
      report_on(definition,
                bounded_by(own.attribute, bound, draft.pack) +
                    ", which is in none of this pawn's attribute_sets",
                draft);
    }
  }
}

}  // namespace

void check_attributes(Draft& draft) {
  check_set_attributes(draft);
  for (std::size_t i = 0; i < draft.pack.items.size(); ++i) {
    check_item_bounds(draft.pack.items[i], draft.items[i], draft);
  }
  for (std::size_t i = 0; i < draft.pack.pawns.size() && draft.attribute_sets.complete(); ++i) {
    check_pawn_bounds(draft.pack.pawns[i], draft.pawns[i], draft);
  }
}

}  // namespace gasworks::content
