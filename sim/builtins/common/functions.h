// What the built-in functions share.
#pragma once

#include <span>
#include <utility>

#include "sim/pack/registry.h"
#include "sim/rules/evaluate.h"

namespace gasworks::sim {

using Arguments = std::span<const double>;

inline double as_truth(bool holds) { return holds ? 1 : 0; }

// For an argument of the kind kSide.
inline const Actor* actor_in(double argument, const FormulaContext& context) {
  return actor_on(static_cast<Side>(to_whole(argument, 0, kSideWords.size() - 1)), context);
}

inline void add_self_contained(Registry& registry, FormulaFunction function) {
  function.self_contained = true;
  registry.add_function(std::move(function));
}

}  // namespace gasworks::sim
