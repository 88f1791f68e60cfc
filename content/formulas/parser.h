// A recursive descent over one formula, which emits its instructions as it goes.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/draft/draft.h"
#include "content/formulas/scanner.h"

namespace gasworks::content {

// Reports an unknown name and goes on. Throws FormulaSyntaxError where it cannot.
class FormulaParser {
 public:
  FormulaParser(const Node& scalar, Draft& draft)
      : scalar_(&scalar), draft_(draft), scanner_(scalar.text) {}

  std::vector<sim::Instruction> parse();
  Location place(std::size_t offset) const;

  // The calls that are part of the language. All others come from the registry.
  struct SpecialForm {
    std::string_view name;
    void (FormulaParser::*parse_arguments)(const Token& name);
  };
  static std::span<const SpecialForm> special_forms();

 private:
  // A call of a named formula, whose text is being read.
  struct Expansion {
    std::size_t formula = 0;
    // In the text of `caller`. Each is read where the formula names it.
    std::vector<Token> arguments;
    const Node* caller = nullptr;
    const Expansion* outer = nullptr;
    // Those of the arguments that roll, and have been read once.
    mutable std::vector<const Token*> rolled;
  };

  // Operators, from the loosest to the tightest. These are in operators.cpp.
  void expression();
  void conjunction();
  void negation();
  void comparison();
  void sum();
  void product();
  void signed_value();
  void primary();
  void nested(void (FormulaParser::*part)());
  // `operands` leave the stack, and one value joins it.
  void emit(const sim::Instruction& instruction, std::size_t operands);

  // What a word stands for. These are in operands.cpp.
  void value(const Token& word);
  void variable(const Token& word);
  bool attribute(const Token& word, sim::Capture::Aspect aspect);
  void call(const Token& name);
  void registered_call(const sim::FormulaFunction& function, const Token& name);
  void argument(sim::ArgumentKind kind, const sim::FormulaFunction& function);
  void emit_call(const sim::FormulaFunction& function, const Token& name, std::size_t arguments);
  void emit_as_capture(const sim::FormulaFunction& function, std::size_t arguments);
  sim::Side side();
  void check_side(sim::Side side, const Token& word);
  std::size_t index_in(const NameTable& table);
  void curve(const Token& name);
  void caller(const Token& name);
  void has_tag(const Token& name);
  void base_or_bonus(const Token& name);
  void snapshot(const Token& name);

  // Named formulas. These are in expansion.cpp, and are false for any other word.
  bool named_formula(const Token& name, bool has_arguments);
  bool parameter(const Token& word);
  const Token* argument_named(std::string_view name) const;
  void read_part(const Node& scalar, const Token& part, const Expansion* within);

  void report(const Token& token, std::string message);

  const Node* scalar_;
  Draft& draft_;
  Scanner scanner_;
  std::vector<sim::Instruction> code_;
  std::size_t nesting_ = 0;
  std::size_t stack_ = 0;
  bool in_snapshot_ = false;
  // Null outside any named formula.
  const Expansion* expansion_ = nullptr;
};

}  // namespace gasworks::content
