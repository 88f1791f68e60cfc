#include "content/formulas/compile.h"

#include <algorithm>
#include <array>

#include "content/content_limits.h"
#include "content/diagnostics/spelling.h"
#include "content/formulas/parser.h"
#include "sim/core/list.h"
#include "sim/core/name_index.h"

namespace gasworks::content {

sim::Formula compile_formula(const Node& scalar, Draft& draft) {
  if (scalar.text.size() > ContentLimits::kFormulaBytes) {
    draft.diagnostics.error(scalar.location, "the formula is longer than the limit of " +
                                                 std::to_string(ContentLimits::kFormulaBytes) +
                                                 " bytes");
    return sim::formula_constant(0);
  }
  draft.formula_bytes.spend(scalar.text.size(), scalar.location);
  draft.work.spend(scalar.text.size() * draft.scope.let_values.size(), scalar.location);
  FormulaParser parser(scalar, draft);
  try {
    draft.pack.programs.push_back({parser.parse(), scalar.text});
    return {0, sim::ProgramId::at(draft.pack.programs.size() - 1), true};
  } catch (const FormulaSyntaxError& error) {
    draft.diagnostics.error(parser.place(error.offset),
                            "in the formula " + in_quotes(scalar.text) + ": " + error.what());
    return sim::formula_constant(0);
  }
}

bool is_formula_keyword(std::string_view word, const sim::Registry& registry) {
  constexpr std::array<std::string_view, 5> kWords{"and", "or", "not", "true", "false"};
  constexpr std::array<std::string_view, 4> kPrefixes{"source.", "target.", "item.", "data."};
  const std::string lower = sim::fold_case(word);
  const sim::FormulaFunction* function = registry.find_function(word);
  return (function != nullptr && function->bare) || sim::contains(kWords, lower) ||
         std::ranges::any_of(kPrefixes, [&](auto prefix) { return lower.starts_with(prefix); });
}

std::string unknown_value_message(std::string_view word, std::span<const sim::NameId> variables,
                                  const Draft& draft) {
  std::string start = "unknown name " + in_quotes(word) + " in a formula";
  if (const std::optional<std::size_t> index = draft.attributes.find(word)) {
    const std::string& name = draft.attributes[*index].name;
    return start + "; did you mean " + in_quotes("source." + name) + " or " +
           in_quotes("target." + name) + '?';
  }
  if (const std::optional<std::size_t> index = draft.curves.find(word)) {
    return start + "; did you mean " + in_quotes("curve(" + draft.curves[*index].name + ')') + '?';
  }
  if (!draft.diagnostics.may_search(
          word, variables.size() + draft.formulas.all().size() + draft.registry.functions().size()))
    return start;
  NearestName nearest(word);
  for (const Definition& formula : draft.formulas.all()) nearest.consider(formula.name);
  for (const sim::NameId variable : variables) nearest.consider(draft.pack[variable].name);
  for (const sim::FormulaFunction& function : draft.registry.functions()) {
    nearest.consider(function.bare ? function.name : function.name + "()");
  }
  // The attribute may be right, and what stands before it wrong.
  const std::string_view last = word.substr(word.rfind('.') + 1);
  if (draft.attributes.find(last)) {
    for (const char* side : {"source.", "target."}) nearest.consider(side + std::string(last));
  }
  return start + nearest.hint();
}

}  // namespace gasworks::content
