// One change to one attribute.
#pragma once

#include <cstdint>

#include "sim/pack/formula.h"

namespace gasworks::sim {

enum class ModifierOp : std::uint8_t {
  kAdd,
  kMultiply,
  kDivide,
  kMultiplyCompound,
  kAddFinal,
  kOverride,
};

struct Modifier {
  AttributeId attribute;
  ModifierOp op = ModifierOp::kAdd;
  Formula magnitude;
  NameId group;
  // Only an execution's modifier can go to the source.
  Side to = Side::kTarget;
};

// What an instant modifier makes of a base value.
double apply_op(ModifierOp op, double base, double magnitude);

// Rule E9.
double scale_by_stacks(ModifierOp op, double magnitude, std::int32_t stacks);

}  // namespace gasworks::sim
