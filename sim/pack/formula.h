// A formula, compiled for a small stack machine.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sim/core/ids.h"

namespace gasworks::sim {

// Whom a formula reads. The summoner is the source's, and the instigator the event's.
enum class Side : std::uint8_t { kSource, kTarget, kSummoner, kMatch, kInstigator };
inline constexpr std::array<std::string_view, 5> kSideWords{"source", "target", "summoner", "match",
                                                            "instigator"};

// Something that a formula reads from an actor. `item.X` is the source's attribute "item.X".
struct Capture {
  enum class Aspect : std::uint8_t {
    kCurrent,
    kBase,
    kBonus,
    kHasTag,
    kItemCount,
    kStackCount,
    kAbilityLevel,
    // An effect's `stacks` and `random()`, where they stand inside snapshot().
    kOwnStacks,
    kRoll,
  };

  Side side = Side::kSource;
  Aspect aspect = Aspect::kCurrent;
  // It stands inside snapshot(), and so is read once (rule E13).
  bool snapshot = false;
  // The one that its aspect calls for.
  AttributeId attribute;
  TagId tag;
  ItemId item;
  EffectId effect;
  AbilityId ability;

  bool names_its_subject() const {
    const int named = int{bool(attribute)} + int{bool(tag)} + int{bool(item)} + int{bool(effect)} +
                      int{bool(ability)};
    switch (aspect) {
      case Aspect::kHasTag:
        return named == 1 && tag;
      case Aspect::kItemCount:
        return named == 1 && item;
      case Aspect::kStackCount:
        return named == 1 && effect;
      case Aspect::kAbilityLevel:
        return named == 1 && ability;
      case Aspect::kOwnStacks:
      case Aspect::kRoll:
        return named == 0 && snapshot;
      default:
        return named == 1 && attribute;
    }
  }
  // Whether reading it goes through one of the actor's longer lists.
  bool searches() const { return item || effect || ability; }

  friend bool operator==(const Capture&, const Capture&) = default;
};

// Truth is 1 and falsehood 0. Operands are pushed from left to right.
enum class Op : std::uint8_t {
  kNumber,     // Pushes `number`.
  kCapture,    // Pushes `capture`.
  kVariable,   // Pushes the `set` variable or `let` value `name`; 0 before it is set.
  kDataField,  // Pushes the latest target data's field `name`.
  kCaller,     // Pushes the caller value `tag`, without which the spec is refused (rule E14).
  kCallerOr,   // Replaces the default on the stack with the caller value `tag`, if there is one.
  kCurve,      // Replaces x with `curve` at x.
  kCall,       // Replaces `arguments` values with the result of `function`.
  kNegate,
  kNot,
  kAdd,
  kSubtract,
  kMultiply,
  kDivide,
  kLess,
  kLessOrEqual,
  kGreater,
  kGreaterOrEqual,
  kEqual,
  kNotEqual,
  kAnd,
  kOr,
};

struct Instruction {
  Op op = Op::kNumber;
  std::uint8_t arguments = 0;
  Capture capture;
  // Set by link_pack: where in an effect's spec `capture` is kept.
  std::uint16_t capture_slot = 0;
  NameId name;
  TagId tag;
  CurveId curve;
  FunctionId function;
  double number = 0;
};

// How many values it takes from the stack. Each instruction leaves one.
constexpr std::size_t operand_count(const Instruction& instruction) {
  switch (instruction.op) {
    case Op::kNumber:
    case Op::kCapture:
    case Op::kVariable:
    case Op::kDataField:
    case Op::kCaller:
      return 0;
    case Op::kCallerOr:
    case Op::kCurve:
    case Op::kNegate:
    case Op::kNot:
      return 1;
    case Op::kCall:
      return instruction.arguments;
    default:
      return 2;
  }
}

// Belongs to one formula: programs are not shared.
struct FormulaProgram {
  std::vector<Instruction> code;
  // As it was written, for explanations.
  std::string source;
};

// A function that the pack calls, found in the registry by this name.
struct FunctionName {
  std::string name;
};

struct Formula {
  // The value, where there is no program.
  double constant = 0;
  ProgramId program;
  // False for a key that the pack left out.
  bool given = false;
};

// The default of a parameter that was not given.
constexpr Formula formula_default(double value) { return {value, {}, false}; }
constexpr Formula formula_constant(double value) { return {value, {}, true}; }

struct NamedFormula {
  NameId name;
  Formula formula;
};

struct CallerFormula {
  TagId tag;
  Formula formula;
};

struct NamedValue {
  NameId name;
  double value = 0;
};

}  // namespace gasworks::sim
