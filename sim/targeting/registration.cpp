// Targeting's kinds, steps and formula functions, added as a studio's own would be.

#include <algorithm>

#include "sim/formulas/evaluate.h"
#include "sim/registry.h"
#include "sim/targeting/kinds/kinds.h"
#include "sim/targeting/wait_target_data.h"

namespace gasworks::sim {
namespace {

double count_targets(std::span<const double> /*arguments*/, FormulaContext& context) {
  if (context.activation == nullptr) return 0;
  const HitList& hits = context.activation->target_data.hits;
  const auto is_first_on_its_actor = [&](const Hit& hit) {
    return find_by(hits, &Hit::actor, hit.actor) == &hit;
  };
  return static_cast<double>(std::ranges::count_if(hits, is_first_on_its_actor));
}

double distance_of_hit(std::span<const double> /*arguments*/, FormulaContext& context) {
  return context.hit != nullptr ? context.hit->distance : 0;
}

double hit_is_in_zone(std::span<const double> arguments, FormulaContext& context) {
  const auto zone = id_argument<NameId>(arguments[0]);
  return context.hit != nullptr && zone && context.hit->zone == zone ? 1 : 0;
}

}  // namespace

void register_targeting(Registry& registry) {
  register_known_targeting(registry);
  register_line_targeting(registry);
  register_actor_targeting(registry);
  register_box_targeting(registry);
  register_sphere_targeting(registry);
  register_cone_targeting(registry);
  register_ground_targeting(registry);
  register_enum_targeting(registry);
  register_item_switch_targeting(registry);
  register_struct_targeting(registry);

  registry.add_step<WaitTargetData>(
      "wait_target_data", "Gets target data: a client's, once judged, or else the server's own.");

  registry.add_function({.name = "target_count",
                         .description = "How many actors the latest target data names.",
                         .call = count_targets,
                         .scope = FunctionScope::kAbilities,
                         .bare = true});
  registry.add_function({.name = "hit.distance",
                         .description = "Centimetres from where the query began to the hit.",
                         .call = distance_of_hit,
                         .bare = true});
  registry.add_function({.name = "hit_zone",
                         .description = "Whether the hit is in this zone of its target.",
                         .arguments = {ArgumentKind::kName},
                         .call = hit_is_in_zone});
}

}  // namespace gasworks::sim
