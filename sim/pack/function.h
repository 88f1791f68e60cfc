// A function that formulas can call, built in or a studio's own.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sim/pack/formula.h"
#include "sim/pack/needs.h"

namespace gasworks::sim {

struct FormulaContext;

// An argument that names something is passed as that thing's id. kSide is a Side.
enum class ArgumentKind : std::uint8_t { kNumber, kSide, kTag, kAbility, kEffect, kItem, kName };

// Where a function has a meaning. Using it elsewhere is an error in the pack.
enum class FunctionScope : std::uint8_t { kAnywhere, kAbilities, kEffects };

struct FormulaFunction {
  // May have dots, as `event.magnitude` does.
  std::string name;
  // One sentence, for the schema and the reference.
  std::string description;
  std::vector<ArgumentKind> arguments;
  // Must give the same result on client and server, and change nothing, unless it `rolls`.
  double (*call)(std::span<const double> arguments, FormulaContext& context) = nullptr;
  FunctionScope scope = FunctionScope::kAnywhere;
  // It is written without parentheses, as `level` is.
  bool bare = false;
  // Its last argument may be repeated, as min's may.
  bool variadic = false;
  // It calls `roll`.
  bool rolls = false;
  // It looks at nothing but its arguments, its rolls and the spec that calls it. Saying so changes
  // no result, but lets the simulation work a formula out less often.
  bool self_contained = false;
  // For built-ins that are compiled to a capture, so that rule E13 holds for them. One that also
  // has a `call` is a capture only inside an effect's snapshot().
  std::optional<Capture::Aspect> captured_as;
  // It changes as time passes, with nothing to signal that.
  bool follows_clock = false;
  Needs needs;
};

// The id that a naming argument carries.
template <class IdType>
IdType id_argument(double argument) {
  return argument >= 0 && argument < IdType::kNone ? IdType::at(static_cast<std::size_t>(argument))
                                                   : IdType{};
}

}  // namespace gasworks::sim
