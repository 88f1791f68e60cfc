// The grammar of a formula's operators.
#include <algorithm>
#include <array>
#include <utility>

#include "content/content_limits.h"
#include "content/formulas/parser.h"
#include "sim/core/limits.h"

namespace gasworks::content {
namespace {

using Operator = std::pair<std::string_view, sim::Op>;

constexpr std::array<Operator, 6> kComparisons{{{"<=", sim::Op::kLessOrEqual},
                                                {">=", sim::Op::kGreaterOrEqual},
                                                {"==", sim::Op::kEqual},
                                                {"!=", sim::Op::kNotEqual},
                                                {"<", sim::Op::kLess},
                                                {">", sim::Op::kGreater}}};
constexpr std::array<Operator, 2> kSums{{{"+", sim::Op::kAdd}, {"-", sim::Op::kSubtract}}};
constexpr std::array<Operator, 2> kProducts{{{"*", sim::Op::kMultiply}, {"/", sim::Op::kDivide}}};

std::optional<sim::Op> take_operator(Scanner& scanner, std::span<const Operator> operators) {
  for (const auto& [symbol, op] : operators) {
    if (scanner.take(symbol)) return op;
  }
  return std::nullopt;
}

}  // namespace

std::vector<sim::Instruction> FormulaParser::parse() {
  expression();
  if (!scanner_.at_end()) scanner_.fail("an operator");
  return std::move(code_);
}

Location FormulaParser::place(std::size_t offset) const {
  Location location = scalar_->location;
  if (scalar_->text_indent < 0) return location;
  const auto starts_character = [](char c) {
    return (static_cast<unsigned char>(c) & 0xC0U) != 0x80U;
  };
  const std::string_view before = std::string_view(scalar_->text).substr(0, offset);
  location.column +=
      scalar_->text_indent + static_cast<int>(std::ranges::count_if(before, starts_character));
  return location;
}

void FormulaParser::expression() {
  nested(&FormulaParser::conjunction);
  while (scanner_.take("or")) {
    nested(&FormulaParser::conjunction);
    emit({sim::Op::kOr}, 2);
  }
}

void FormulaParser::conjunction() {
  negation();
  while (scanner_.take("and")) {
    negation();
    emit({sim::Op::kAnd}, 2);
  }
}

void FormulaParser::negation() {
  if (scanner_.take("not")) {
    nested(&FormulaParser::negation);
    emit({sim::Op::kNot}, 1);
  } else {
    comparison();
  }
}

void FormulaParser::comparison() {
  sum();
  const std::optional<sim::Op> op = take_operator(scanner_, kComparisons);
  if (!op) return;
  sum();
  emit({*op}, 2);
  const std::size_t offset = scanner_.offset();
  if (take_operator(scanner_, kComparisons)) {
    throw FormulaSyntaxError(offset, "comparisons do not chain; write a < b and b < c");
  }
}

void FormulaParser::sum() {
  product();
  while (const std::optional<sim::Op> op = take_operator(scanner_, kSums)) {
    product();
    emit({*op}, 2);
  }
}

void FormulaParser::product() {
  signed_value();
  while (const std::optional<sim::Op> op = take_operator(scanner_, kProducts)) {
    signed_value();
    emit({*op}, 2);
  }
}

void FormulaParser::signed_value() {
  const std::optional<sim::Op> sign = take_operator(scanner_, kSums);
  if (!sign) {
    primary();
    return;
  }
  nested(&FormulaParser::signed_value);
  if (sign == sim::Op::kSubtract) emit({sim::Op::kNegate}, 1);
}

void FormulaParser::primary() {
  if (const std::optional<double> number = scanner_.take_number()) {
    emit({.number = *number}, 0);
  } else if (scanner_.take("(")) {
    expression();
    scanner_.expect(")");
  } else if (const std::optional<Token> word = scanner_.take_word()) {
    if (scanner_.take("(")) {
      call(*word);
    } else {
      value(*word);
    }
  } else {
    scanner_.fail("a value");
  }
}

void FormulaParser::nested(void (FormulaParser::*part)()) {
  if (nesting_++ > ContentLimits::kFormulaNesting) {
    throw FormulaSyntaxError(scanner_.offset(), "it nests deeper than the limit of " +
                                                    std::to_string(ContentLimits::kFormulaNesting));
  }
  (this->*part)();
  --nesting_;
}

void FormulaParser::emit(const sim::Instruction& instruction, std::size_t operands) {
  code_.push_back(instruction);
  stack_ = stack_ + 1 - operands;
  if (stack_ > sim::kMaxFormulaStack) {
    throw FormulaSyntaxError(scanner_.offset(), "more values wait here than the limit of " +
                                                    std::to_string(sim::kMaxFormulaStack));
  }
}

}  // namespace gasworks::content
