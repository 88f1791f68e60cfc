// Functions of the latest target data and of a hit.
#include <algorithm>

#include "sim/builtins/common/functions.h"
#include "sim/state/ability_state.h"

namespace gasworks::sim {
namespace {

double count_targets(Arguments /*arguments*/, FormulaContext& context) {
  if (context.activation == nullptr) return 0;
  const HitList& hits = context.activation->target_data.hits;
  const auto is_first_on_its_actor = [&](const Hit& hit) {
    return find_by(hits, &Hit::actor, hit.actor) == &hit;
  };
  return static_cast<double>(std::ranges::count_if(hits, is_first_on_its_actor));
}

double distance_of_hit(Arguments /*arguments*/, FormulaContext& context) {
  return context.hit != nullptr ? context.hit->distance : 0;
}

double hit_is_in_zone(Arguments arguments, FormulaContext& context) {
  const auto zone = id_argument<NameId>(arguments[0]);
  return context.hit != nullptr && zone && context.hit->zone == zone ? 1 : 0;
}

}  // namespace

void register_targets_functions(Registry& registry) {
  registry.add_function({.name = "target_count",
                         .description = "How many actors the latest target data names.",
                         .call = count_targets,
                         .scope = FunctionScope::kAbilities,
                         .bare = true,
                         .needs = {supply::kActors}});
  registry.add_function({.name = "hit.distance",
                         .description = "Centimetres from where the query began to the hit.",
                         .call = distance_of_hit,
                         .bare = true,
                         .needs = {supply::kActors | supply::kEvent}});
  registry.add_function({.name = "hit_zone",
                         .description = "Whether the hit is in this zone of its target.",
                         .arguments = {ArgumentKind::kName},
                         .call = hit_is_in_zone,
                         .needs = {supply::kActors | supply::kEvent}});
}

}  // namespace gasworks::sim
