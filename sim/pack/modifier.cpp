#include "sim/pack/modifier.h"

#include "sim/core/math.h"
#include "sim/pack/precision.h"

namespace gasworks::sim {

double apply_op(ModifierOp op, double base, double magnitude) {
  switch (op) {
    case ModifierOp::kAdd:
    case ModifierOp::kAddFinal:
      return add_amounts(base, magnitude);
    case ModifierOp::kMultiply:
    case ModifierOp::kMultiplyCompound:
      return base * magnitude;
    case ModifierOp::kDivide:
      return magnitude == 0 ? base : base / magnitude;
    default:
      return magnitude;
  }
}

double scale_by_stacks(ModifierOp op, double magnitude, std::int32_t stacks) {
  if (stacks == 1) return magnitude;
  switch (op) {
    case ModifierOp::kAdd:
    case ModifierOp::kAddFinal:
      return magnitude * stacks;
    case ModifierOp::kMultiply:
    case ModifierOp::kDivide:
      return 1 + (magnitude - 1) * stacks;
    case ModifierOp::kMultiplyCompound:
      return power(magnitude, stacks);
    default:
      return magnitude;
  }
}

}  // namespace gasworks::sim
