#include "sim/pack/verify.h"

#include <stdexcept>

#include "sim/core/limits.h"

namespace gasworks::sim {
namespace {

void require_of_pack(bool holds, const char* what) {
  if (!holds) throw std::invalid_argument(std::string("malformed pack: ") + what);
}

void verify_program(const FormulaProgram& program) {
  std::size_t size = 0;
  for (const Instruction& instruction : program.code) {
    require_of_pack(operand_count(instruction) <= size, "a formula lacks an operand");
    size = size - operand_count(instruction) + 1;
    require_of_pack(size <= kMaxFormulaStack, "a formula is nested too deeply");
    require_of_pack((instruction.op != Op::kCapture || instruction.capture.names_its_subject()) &&
                        (instruction.op != Op::kCaller || instruction.tag) &&
                        (instruction.op != Op::kCurve || instruction.curve) &&
                        (instruction.op != Op::kCall || instruction.function),
                    "a formula names nothing");
  }
  require_of_pack(size == 1, "a formula does not give one value");
}

void verify_effect(const GameplayEffect& effect) {
  const auto verify_modifiers = [](const std::vector<Modifier>& modifiers) {
    for (const Modifier& modifier : modifiers) {
      require_of_pack(bool(modifier.attribute), "a modifier has no attribute");
    }
  };
  verify_modifiers(effect.modifiers);
  for (const Execution& execution : effect.executions) verify_modifiers(execution.modifiers);
}

}  // namespace

void verify_pack(const Pack& pack) {
  for (std::size_t i = 0; i < pack.tags.size(); ++i) {
    const TagId parent = pack.tags[i].parent;
    require_of_pack(!parent || parent.value < i, "a tag comes before its parent");
  }
  for (const FormulaProgram& program : pack.programs) verify_program(program);
  for (const GameplayEffect& effect : pack.effects) verify_effect(effect);
}

}  // namespace gasworks::sim
