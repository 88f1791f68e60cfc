#include "sim/pack/filter.h"

#include <array>
#include <string_view>

#include "sim/pack/parameters.h"

namespace gasworks::sim {

void ActorFilter::describe(Parameters& parameters) {
  static constexpr std::array<std::string_view, 3> kRelations{"any", "enemies", "allies"};
  parameters.add("filter.self", &self, "Whether the owner itself can be a target.");
  parameters.add_choice("filter.team", &team, kRelations, "Whose side a target must be on.");
  parameters.add("filter.tags", &tags, "A query that a target's tags must meet.")
      .used_as(Use::kTestsTag);
  parameters.add("filter.dead", &dead, "Whether the dead can be targets as well as the living.")
      .used_as(Use::kTakesDead);
  parameters.add("filter.seen", &seen,
                 "Whether stealth and smoke keep an actor from being a target.");
}

}  // namespace gasworks::sim
