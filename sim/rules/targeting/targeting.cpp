#include "sim/rules/targeting/targeting.h"

#include "sim/rules/simulation.h"
#include "sim/rules/targeting/finding.h"

namespace gasworks::sim {

Judgement Targeting::judge(const TargetQuery& query, const TargetData& claim) const {
  const TargetData own = find(query);
  if (lists_actors(own.kind)) {
    return judge_each(query, claim, own.kind, [&](const Sighting& target) {
      const Hit* hit = find_by(own.hits, &Hit::actor, target.actor->id);
      return hit != nullptr ? Finding{.hit = *hit} : Finding{TargetDataResult::kMissed};
    });
  }
  if (own.kind == TargetDataKind::kLocation) {
    const bool close = glm::distance(claim.location, own.location) <= query.tolerance();
    return {close ? TargetDataResult::kValid : TargetDataResult::kMissed, own};
  }
  const auto same_field = [](const NamedValue& a, const NamedValue& b) {
    return a.name == b.name && a.value == b.value;
  };
  const bool same = claim.value == own.value && claim.from_slot == own.from_slot &&
                    claim.to_slot == own.to_slot &&
                    std::ranges::is_permutation(claim.fields, own.fields, same_field);
  return {same ? TargetDataResult::kValid : TargetDataResult::kMismatch, own};
}

TargetData run_targeting(AbilityContext& ability, TargetingId id) {
  if (ability.activation() == nullptr) return {};
  const Targeting& targeting = *ability.sim().pack()[id].targeting;
  TargetData data = targeting.find(TargetQuery(ability, targeting));
  move_on_from(ability, targeting);
  trace_targets(ability, data);
  return data;
}

void trace_targets(const AbilityContext& ability, const TargetData& data) {
  if (!ability.sim().options().tracing || !lists_actors(data.kind)) return;
  TargetsFound targets{ability.owner().id, ability.ability_id()};
  for (const Hit& hit : data.hits) {
    if (!contains(targets.found, hit.actor)) targets.found.push_back(hit.actor);
  }
  ability.sim().report(std::move(targets));
}

void move_on_from(AbilityContext& ability, const Targeting& targeting) {
  if (targeting.rolls(TargetQuery(ability, targeting))) {
    ability.owner().random.roll(ability.ability().name);
    ability.activation()->has_rolled = true;
  }
  ++ability.activation()->targeting_count;
}

}  // namespace gasworks::sim
