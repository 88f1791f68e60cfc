// The formula function `falloff`.
#include <algorithm>

#include "extensions.h"

namespace studio {

namespace sim = gasworks::sim;

void register_falloff(sim::Registry& registry) {
  registry.add_function({
      .name = "falloff",
      .description = "falloff(x, start, end) is 1 up to start, and sinks evenly to 0 at end.",
      .arguments = std::vector(3, sim::ArgumentKind::kNumber),
      .call =
          [](std::span<const double> x, sim::FormulaContext&) {
            return std::clamp((x[2] - x[0]) / (x[2] - x[1]), 0.0, 1.0);
          },
  });
}

}  // namespace studio
