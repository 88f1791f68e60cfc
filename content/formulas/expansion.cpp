// Named formulas, which are written out where they are called.
#include <algorithm>
#include <utility>

#include "content/diagnostics/spelling.h"
#include "content/formulas/parser.h"

namespace gasworks::content {

bool FormulaParser::named_formula(const Token& name, bool has_arguments) {
  const std::optional<std::size_t> index = draft_.formulas.find(name.text);
  if (!index) return false;
  Template& formula = draft_.formula_templates[*index];
  formula.is_used = true;
  Expansion call{.formula = *index, .caller = scalar_, .outer = expansion_};
  while (has_arguments && !scanner_.take(")")) {
    if (!call.arguments.empty() && !scanner_.take(",")) scanner_.fail("a comma or \")\"");
    call.arguments.push_back(scanner_.expect_argument());
  }
  const std::size_t wanted = formula.parameters.size();
  if (call.arguments.size() != wanted) {
    throw FormulaSyntaxError(name.offset, in_quotes(name.text) + " takes " +
                                              std::to_string(wanted) +
                                              (wanted == 1 ? " argument" : " arguments"));
  }
  for (const Expansion* outer = expansion_; outer != nullptr; outer = outer->outer) {
    if (outer->formula == *index)
      throw FormulaSyntaxError(name.offset, in_quotes(name.text) + " calls itself");
  }
  if (formula.body == nullptr) {
    emit({}, 0);
    return true;
  }
  try {
    read_part(*formula.body, {formula.body->text}, &call);
  } catch (const FormulaSyntaxError& error) {
    throw FormulaSyntaxError(name.offset, "in " + std::string(name.text) + ": " + error.what());
  }
  return true;
}

const Token* FormulaParser::argument_named(std::string_view name) const {
  if (expansion_ == nullptr) return nullptr;
  const auto& parameters = draft_.formula_templates[expansion_->formula].parameters;
  const auto found = std::ranges::find_if(
      parameters, [&](const auto& each) { return same_name(each.name, name); });
  return found != parameters.end() ? &expansion_->arguments[found - parameters.begin()] : nullptr;
}

bool FormulaParser::parameter(const Token& word) {
  const Token* argument = argument_named(word.text);
  if (argument == nullptr) return false;
  const std::size_t start = code_.size();
  read_part(*expansion_->caller, *argument, expansion_->outer);
  const auto rolls = [&](const sim::Instruction& each) {
    if (each.op != sim::Op::kCall)
      return each.op == sim::Op::kCapture && each.capture.aspect == sim::Capture::Aspect::kRoll;
    return draft_.registry.find_function(draft_.pack[each.function].name)->rolls;
  };
  if (std::ranges::none_of(std::span(code_).subspan(start), rolls)) return true;
  if (sim::contains(expansion_->rolled, argument)) {
    throw FormulaSyntaxError(
        word.offset,
        in_quotes(word.text) +
            " would be rolled again at each use; keep the roll with \"set\" or \"let\" first");
  }
  expansion_->rolled.push_back(argument);
  return true;
}

// An error leaves the parser in the part, so each level puts its own back.
void FormulaParser::read_part(const Node& scalar, const Token& part, const Expansion* within) {
  struct Bookmark {
    FormulaParser& parser;
    const Node* scalar = parser.scalar_;
    Scanner scanner = parser.scanner_;
    const Expansion* expansion = parser.expansion_;

    ~Bookmark() {
      parser.scalar_ = scalar;
      parser.scanner_ = scanner;
      parser.expansion_ = expansion;
    }
  };
  draft_.formula_bytes.spend(part.text.size(), scalar_->location);
  const Bookmark bookmark{*this};
  scalar_ = &scalar;
  scanner_ =
      Scanner(std::string_view(scalar.text).substr(0, part.offset + part.text.size()), part.offset);
  expansion_ = within;
  expression();
  if (!scanner_.at_end()) scanner_.fail("an operator");
}

}  // namespace gasworks::content
