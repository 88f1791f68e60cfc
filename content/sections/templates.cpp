// The keys `formulas` and `step_lists`.

#include <algorithm>

#include "content/diagnostics/spelling.h"
#include "content/formulas/compile.h"
#include "content/formulas/parser.h"
#include "content/sections/section.h"
#include "content/slots/calls.h"
#include "content/slots/values.h"
#include "content/yaml/read.h"

namespace gasworks::content {
namespace {

constexpr std::size_t kMostParameters = 32;

void add_parameter(Template& to, const Node& name, const Node* otherwise, Draft& draft) {
  if (!read_text(name, "a name", draft.diagnostics) ||
      !check_identifier(name.text, name.location, draft.diagnostics))
    return;
  const auto is_it = [&](const Template::Parameter& each) {
    return same_name(each.name, name.text);
  };
  if (std::ranges::any_of(to.parameters, is_it)) {
    draft.diagnostics.error(name.location, in_quotes(name.text) + " is an argument already");
  } else if (to.parameters.size() == kMostParameters) {
    throw PackTooLarge(name.location, "there are more than " + std::to_string(kMostParameters) +
                                          " arguments, the limit");
  } else {
    to.parameters.push_back({name.text, otherwise});
  }
}

Slot as_parameter_names(Template& to) {
  return as_each(
      {[] { return Form{Form::Type::kText}; },
       [&to](const Node& name, Draft& draft) { add_parameter(to, name, nullptr, draft); }});
}

Slot as_named_formula(Template& formula) {
  Slot value{
      [] {
        return either_form({{Form::Type::kNumber}, {Form::Type::kText}, {Form::Type::kBool}});
      },
      [&formula](const Node& node, Draft& draft) {
        if (read_text(node, "a number or a formula", draft.diagnostics)) formula.body = &node;
      }};
  return as_record({
      {"arguments", as_parameter_names(formula), "The names by which it knows its arguments."},
      {"value", std::move(value), "The formula.", Need::kRequiredShorthand},
  });
}

Slot as_step_list(Template& list) {
  Slot with_defaults = as_each_entry(any_form, [&list](const Entry& entry, Draft& draft) {
    add_parameter(list, entry.key, entry.value.is_null() ? nullptr : &entry.value, draft);
  });
  Slot steps{[] {
               return Form{Form::Type::kList, {any_form()}};
             },
             [&list](const Node& node, Draft& draft) {
               if (!read_list(node, draft.diagnostics).empty()) list.body = &node;
             }};
  return as_record({
      {"arguments", as_either(is_map_node, std::move(with_defaults), as_parameter_names(list)),
       "Names, each written $name in its steps; or a map of them to their defaults."},
      {"run", std::move(steps), "The steps.", Need::kRequiredShorthand},
  });
}

void check_formula_names(Draft& draft) {
  for (const Definition& formula : draft.formulas.all()) {
    const auto is_it = [&](const auto& form) { return same_name(form.name, formula.name); };
    if (check_identifier(formula.name, formula.location, draft.diagnostics) &&
        (is_formula_keyword(formula.name, draft.registry) ||
         std::ranges::any_of(FormulaParser::special_forms(), is_it))) {
      draft.diagnostics.error(
          formula.location,
          in_quotes(formula.name) + " already means something in a formula; rename it");
    }
  }
}

}  // namespace

Section formulas_section() {
  Section section = definitions<Template>(
      "formulas", "Formulas that others can call by name.", &Draft::formulas,
      [](Draft & draft) -> auto& { return draft.formula_templates; }, as_named_formula);
  section.finish = check_formula_names;
  return section;
}

Section step_lists_section() {
  return definitions<Template>(
      "step_lists", "Lists of steps, for the step call.", &Draft::step_lists,
      [](Draft & draft) -> auto& { return draft.step_templates; }, as_step_list);
}

}  // namespace gasworks::content
