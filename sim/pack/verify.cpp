#include "sim/pack/verify.h"

#include <algorithm>

#include "sim/core/limits.h"

namespace gasworks::sim {
namespace {

std::string malformed(const char* what) { return std::string("malformed pack: ") + what; }

bool names_its_subject(const Instruction& instruction) {
  return (instruction.op != Op::kCapture || instruction.capture.names_its_subject()) &&
         (instruction.op != Op::kCaller || instruction.tag) &&
         (instruction.op != Op::kCurve || instruction.curve) &&
         (instruction.op != Op::kCall || instruction.function);
}

Problem verify_program(const FormulaProgram& program) {
  std::size_t size = 0;
  for (const Instruction& instruction : program.code) {
    if (operand_count(instruction) > size) return malformed("a formula lacks an operand");
    size = size - operand_count(instruction) + 1;
    if (size > kMaxFormulaStack) return malformed("a formula is nested too deeply");
    if (!names_its_subject(instruction)) return malformed("a formula names nothing");
  }
  if (size != 1) return malformed("a formula does not give one value");
  return std::nullopt;
}

bool have_attributes(const std::vector<Modifier>& modifiers) {
  return std::ranges::all_of(modifiers, [](const Modifier& each) { return bool(each.attribute); });
}

}  // namespace

Problem verify_pack(const Pack& pack) {
  for (std::size_t i = 0; i < pack.tags.size(); ++i) {
    const TagId parent = pack.tags[i].parent;
    if (parent && parent.value >= i) return malformed("a tag comes before its parent");
  }
  for (const FormulaProgram& program : pack.programs) {
    if (Problem problem = verify_program(program)) return problem;
  }
  for (const GameplayEffect& effect : pack.effects) {
    if (!have_attributes(effect.modifiers) ||
        !std::ranges::all_of(effect.executions, have_attributes, &Execution::modifiers)) {
      return malformed("a modifier has no attribute");
    }
  }
  for (const Level& level : pack.levels) {
    if (Problem problem = check_shape(level.shape)) return problem;
  }
  return std::nullopt;
}

}  // namespace gasworks::sim
