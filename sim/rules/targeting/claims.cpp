#include "sim/rules/targeting/claims.h"

#include <algorithm>

#include "sim/rules/abilities/tasks.h"
#include "sim/rules/simulation.h"
#include "sim/rules/targeting/query.h"
#include "sim/rules/world/perception.h"

namespace gasworks::sim {
namespace {

bool is_kind(TargetDataKind claimed, TargetDataKind wanted) {
  return claimed == wanted || (lists_actors(claimed) && lists_actors(wanted));
}

// An actor that has gone is no longer a target either.
bool filter_allows_all(const TargetQuery& query, const TargetData& claim) {
  const auto allowed = [&](ActorId id) {
    const Actor* actor = query.sim().find(id);
    return actor != nullptr && query.allows(*actor);
  };
  return std::ranges::all_of(claim.hits, allowed, &Hit::actor) &&
         (!claim.location_actor || allowed(claim.location_actor));
}

// Somebody else's kill is no fault of this claim, and does not spoil its other hits (rule L4).
TargetData without_the_fallen(const TargetQuery& query, const ActorFilter& filter,
                              TargetData claim) {
  const auto has_fallen = [&](const Hit& hit) {
    if (query.sim().find(hit.actor) == nullptr) return false;
    const std::optional<Sighting> seen = query.scene().sight(hit.actor);
    return !seen || rejects_as_dead(query.sim(), filter, *seen->actor);
  };
  claim.hits.erase(std::remove_if(claim.hits.begin(), claim.hits.end(), has_fallen),
                   claim.hits.end());
  return claim;
}

Judgement judge_rewound(const TargetQuery& query, const Targeting& targeting,
                        const TargetData& claim) {
  const TargetData standing = without_the_fallen(query, targeting.filter, claim);
  const bool names_only_the_fallen = standing.hits.empty() && !claim.hits.empty();
  if (names_only_the_fallen || !filter_allows_all(query, standing)) {
    return {TargetDataResult::kFiltered};
  }
  return targeting.judge(query, standing);
}

// No client can claim those that it was not sent, so the server finds them, where they are now.
Judgement with_unseen_hits(const AbilityContext& ability, const Targeting& targeting,
                           const TargetClaim& claim, Judgement judgement) {
  const Simulation& sim = ability.sim();
  const TargetingTraits traits = targeting.traits();
  if (judgement.result != TargetDataResult::kValid || !lists_actors(judgement.data.kind) ||
      !sim.is_authority() || traits.picks ||
      (traits.traces && !sim.game().features().concealment)) {
    return judgement;
  }
  HitList& hits = judgement.data.hits;
  const HitList claimed = hits;
  const TargetClaim at_present{.aim = claim.aim, .view_time = sim.now()};
  for (const Hit& hit : targeting.find(TargetQuery(ability, targeting, at_present, 0)).hits) {
    if (hits.size() < kMaxTargets && find_by(claimed, &Hit::actor, hit.actor) == nullptr &&
        !knows_of(ability.sim(), ability.owner(), hit.actor, claim.view_time)) {
      hits.push_back(hit);
    }
  }
  return judgement;
}

}  // namespace

bool names_unseen(const AbilityContext& ability, const TargetClaim& claim) {
  const auto is_unseen = [&](ActorId actor) {
    return !knows_of(ability.sim(), ability.owner(), actor, claim.view_time);
  };
  return std::ranges::any_of(claim.data.hits, is_unseen, &Hit::actor) ||
         (claim.data.location_actor && is_unseen(claim.data.location_actor));
}

void receive_claim(Simulation& sim, Actor& actor, Handle activation, const TargetClaim& claim) {
  const Activation* running = find_activation(actor, activation);
  if (running == nullptr || running->ending || !running->client_aims) return;
  if (actor.asc.claims.size() == kMaxCachedClaimsPerActor) return;

  actor.asc.claims.push_back({activation, claim});
  TargetClaim& kept = actor.asc.claims.back().claim;
  // A view from the future would never grow old while it waits.
  kept.view_time = std::clamp(claim.view_time, -kLongestDuration, sim.now());
  if (kept.data.hits.size() > kMaxTargets) kept.data.hits.resize(kMaxTargets);
  signal_tasks(sim, actor, Signal{SignalKind::kTargetData}, activation);
}

std::optional<TargetClaim> take_claim(Actor& actor, Handle activation) {
  CachedClaim* cached = find_by(actor.asc.claims, &CachedClaim::activation, activation);
  if (cached == nullptr) return std::nullopt;
  TargetClaim claim = std::move(cached->claim);
  erase_element(actor.asc.claims, cached);
  return claim;
}

bool needs_rewinding(const AbilityContext& ability, const Targeting& targeting,
                     const TargetData& claim) {
  return !claim.hits.empty() || claim.location_actor ||
         targeting.rolls(TargetQuery(ability, targeting));
}

Judgement judge_claim(const AbilityContext& ability, const Targeting& targeting,
                      const TargetClaim& claim, const ClaimRules& rules) {
  const TargetQuery query(ability, targeting, claim, rules.tolerance);
  TargetDataKind wanted = targeting.gives();
  if (wanted == TargetDataKind::kNone) wanted = targeting.find(query).kind;
  if (!is_kind(claim.data.kind, wanted)) return {TargetDataResult::kWrongKind};

  if (!needs_rewinding(ability, targeting, claim.data)) {
    return with_unseen_hits(ability, targeting, claim, targeting.judge(query, claim.data));
  }

  // A client that replays a tick no longer has the others where it saw them, so it trusts itself.
  if (!ability.sim().is_authority()) {
    Judgement trusted{TargetDataResult::kValid, claim.data};
    trusted.data.kind = wanted;
    return trusted;
  }
  const Duration age = ability.sim().now() - claim.view_time;
  if (age > rules.max_rewind) return {TargetDataResult::kTooOld};
  if (age < rules.least_rewind) return {TargetDataResult::kMismatch};
  if (targeting.rolls(query)) {
    return {TargetDataResult::kValid, targeting.find(TargetQuery(ability, targeting, claim, 0))};
  }
  const Judgement judgement = judge_rewound(query, targeting, claim.data);
  if (judgement.result == TargetDataResult::kValid && !targeting.filter.names_actors &&
      names_unseen(ability, claim)) {
    return {TargetDataResult::kHidden};
  }
  return with_unseen_hits(ability, targeting, claim, judgement);
}

}  // namespace gasworks::sim
