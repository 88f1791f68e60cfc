#include "content/slots/references.h"

#include "content/formulas/compile.h"
#include "content/slots/values.h"
#include "sim/core/list.h"

namespace gasworks::content {
namespace {

template <class Id>
Slot id_slot(Id& id, NameTable Draft::*table) {
  return as_name_in(table, [&id](std::size_t index, const Node&, Draft&) { id = Id::at(index); });
}

// Leaves out what is unknown, so that the checks meet no empty id in a list.
template <class Id>
Slot ids_slot(std::vector<Id>& ids, NameTable Draft::*table) {
  return as_each(
      as_name_in(table, [&ids](std::size_t i, const Node&, Draft&) { ids.push_back(Id::at(i)); }));
}

Slot appending_tag(sim::TagList& tags, Purpose purpose) {
  return as_text("a tag", [&tags, purpose](std::string_view name, const Node& node, Draft& draft) {
    if (const sim::TagId tag = draft.tag(name, node.location, purpose)) tags.push_back(tag);
  });
}

Form nested_query_form(const sim::Registry& registry);

Slot query_part(sim::TagList& tags, std::vector<sim::TagQuery>& queries, Purpose purpose) {
  Slot nested =
      as_new<sim::TagQuery>([purpose](sim::TagQuery& query) { return as_query(query, purpose); },
                            [&queries](sim::TagQuery& query, const Node&, Draft&) {
                              queries.push_back(std::move(query));
                            });
  return as_each(as_either(is_map_node,
                           named("nested_query", nested_query_form, std::move(nested.read)),
                           appending_tag(tags, purpose)));
}

Slot query_record(sim::TagQuery& query, Purpose purpose) {
  return as_record({
      {"all", query_part(query.all, query.all_queries, purpose), "Each of these must hold."},
      {"any", query_part(query.any, query.any_queries, purpose), "At least one must hold."},
      {"none", query_part(query.none, query.none_queries, purpose), "None of these may hold."},
  });
}

Form query_form(const sim::Registry& /*registry*/) {
  sim::TagQuery query;
  return query_record(query, Purpose::kOther).form();
}

// A blank entry in a list is a slip, and not a query that always holds.
Form nested_query_form(const sim::Registry& registry) {
  Form form = query_form(registry);
  form.null_is_empty = false;
  return form;
}

Slot any_formula(sim::Formula& formula) { return as_formula(formula); }

void add_variable(std::vector<sim::NamedFormula>& variables, const sim::Formula& formula,
                  const Node& key, Draft& draft) {
  if (!check_identifier(key.text, key.location, draft.diagnostics)) return;
  if (is_formula_keyword(key.text, draft.registry) || draft.formulas.find(key.text)) {
    draft.diagnostics.error(
        key.location, in_quotes(key.text) + " already means something in a formula; rename it");
    return;
  }
  const sim::NameId name = draft.word(key.text, key.location, Purpose::kSetsVariable);
  variables.push_back({name, formula});
  if (name && draft.scope.kind == Scope::Kind::kEffect) draft.scope.let_values.push_back(name);
}

}  // namespace

Slot as_attribute(sim::AttributeId& id) { return id_slot(id, &Draft::attributes); }
Slot as_effect(sim::EffectId& id) { return id_slot(id, &Draft::effects); }
Slot as_ability(sim::AbilityId& id) { return id_slot(id, &Draft::abilities); }
Slot as_montage(sim::MontageId& id) { return id_slot(id, &Draft::montages); }
Slot as_item(sim::ItemId& id) { return id_slot(id, &Draft::items); }
Slot as_pawn(sim::PawnId& id) {
  return then(id_slot(id, &Draft::pawns), [&id](const Node& node, Draft& draft) {
    if (draft.pack.is_built_in(id)) draft.diagnostics.error(node.location, "the match is no pawn");
  });
}
Slot as_level(sim::LevelId& id) { return id_slot(id, &Draft::levels); }

Slot as_attributes(std::vector<sim::AttributeId>& ids) { return ids_slot(ids, &Draft::attributes); }
Slot as_effects(std::vector<sim::EffectId>& ids) { return ids_slot(ids, &Draft::effects); }

Slot as_name_in(NameTable Draft::*table, UseDefinition use) {
  return as_text("a name", [table, use = std::move(use)](std::string_view name, const Node& node,
                                                         Draft& draft) {
    if (const auto index = (draft.*table).resolve(name, node.location, draft.diagnostics)) {
      use(*index, node, draft);
    }
  });
}

Slot as_tag(sim::TagId& tag, Purpose purpose) {
  return as_text("a tag", [&tag, purpose](std::string_view name, const Node& node, Draft& draft) {
    tag = draft.tag(name, node.location, purpose);
  });
}

Slot as_tags(sim::TagList& tags, Purpose purpose) { return as_each(appending_tag(tags, purpose)); }

Slot as_query(sim::TagQuery& query, Purpose purpose) {
  return named("query", query_form, [&query, purpose](const Node& node, Draft& draft) {
    if (node.is_map() || node.is_null()) {
      query_record(query, purpose).read(node, draft);
    } else {
      report_expected(node, "a query, such as {any: [State.Dead]}", draft.diagnostics);
    }
  });
}

Slot as_word(sim::NameId& word, Purpose purpose) {
  return as_text("a name", [&word, purpose](std::string_view name, const Node& node, Draft& draft) {
    word = draft.word(name, node.location, purpose);
  });
}

Slot as_words(std::vector<sim::NameId>& words, Purpose purpose) {
  return as_each(
      as_text("a name", [&words, purpose](std::string_view name, const Node& node, Draft& draft) {
        const sim::NameId word = draft.word(name, node.location, purpose);
        draft.work.spend(words.size(), node.location);
        if (word && sim::contains(words, word)) {
          draft.diagnostics.error(node.location, in_quotes(name) + " is listed twice");
        }
        words.push_back(word);
      }));
}

Slot as_formula(sim::Formula& formula, Bounds bounds) {
  return {[bounds] {
            return either_form(
                {bounded({Form::Type::kNumber}, bounds), {Form::Type::kText}, {Form::Type::kBool}});
          },
          [&formula, bounds](const Node& node, Draft& draft) {
            if (parse_number(node.text)) {
              const std::optional<double> number = read_number(node, draft.diagnostics, bounds);
              formula = sim::formula_constant(number.value_or(formula.constant));
            } else if (read_text(node, "a number or a formula", draft.diagnostics)) {
              formula = compile_formula(node, draft);
            }
          }};
}

Slot as_variables(std::vector<sim::NamedFormula>& variables) {
  return as_map<sim::Formula>(any_formula,
                              [&variables](sim::Formula& formula, const Node& key, Draft& draft) {
                                add_variable(variables, formula, key, draft);
                              });
}

Slot as_caller_values(std::vector<sim::CallerFormula>& values) {
  return as_map<sim::Formula>(
      any_formula, [&values](sim::Formula& formula, const Node& key, Draft& draft) {
        values.push_back({draft.tag(key.text, key.location, Purpose::kSetsCaller), formula});
      });
}

}  // namespace gasworks::content
