#include "server/match/profile/stored_grants.h"

#include <algorithm>

#include "sim/rules/abilities/grants.h"
#include "wire/checker.h"

namespace gasworks::match {

std::vector<std::string> apply_grants(sim::Simulation& sim, sim::Actor& actor,
                                      const std::vector<store::Grant>& grants,
                                      sim::GrantSource source) {
  std::vector<std::string> unknown;
  std::vector<sim::AbilityGrant> wanted;
  for (const store::Grant& grant : grants) {
    const sim::AbilityId ability = sim.game().find_ability(grant.ability);
    if (!ability) {
      unknown.push_back("ability " + wire::in_quotes(grant.ability));
      continue;
    }
    const sim::TagId input = grant.input.empty() ? sim::TagId{} : sim.game().find_tag(grant.input);
    if (!input && !grant.input.empty()) unknown.push_back("input " + wire::in_quotes(grant.input));
    wanted.push_back({ability, std::clamp(grant.level, 1, sim::kMaxAbilityLevel), input, source});
  }

  // A copy, as revoking changes the actor's list.
  for (const sim::AbilityGrant& held : std::vector(actor.asc.grants)) {
    if (held.source != source) continue;
    if (sim::find_by(wanted, &sim::AbilityGrant::ability, held.ability) != nullptr) continue;
    sim::revoke_ability(sim, actor, held.ability, source);
  }
  for (const sim::AbilityGrant& grant : wanted) {
    const sim::AbilityGrant* held = sim::find_grant(actor, grant.ability, source);
    if (held != nullptr && held->level == grant.level && held->input == grant.input) continue;
    sim::grant_ability(sim, actor, grant);
  }
  return unknown;
}

store::GrantChange grant_change_of(const sim::Pack& pack, const sim::StoredGrantChanged& event) {
  return {store::GrantAction::kGrant,
          {pack[event.ability].name, event.level, event.input ? pack[event.input].name : ""}};
}

}  // namespace gasworks::match
