// Giving abilities and taking them back (rules B12 and E15).
#pragma once

#include <optional>
#include <span>

#include "sim/abilities/ability_state.h"

namespace gasworks::sim {

struct GrantedAbility;

// An ability has one stored grant at most, so a new one replaces the old.
void grant_ability(Simulation& sim, Actor& actor, const AbilityGrant& grant);
void revoke_stored_ability(Simulation& sim, Actor& actor, AbilityId ability);
const AbilityGrant* find_stored_grant(const Actor& actor, AbilityId ability);
// The highest of the pawn's and the profile's grants, if it has any: not what is only lent.
std::optional<std::int32_t> lasting_level(const Actor& actor, AbilityId ability);
// A grant that only waits for the ability to end does not count.
bool is_granted(const Actor& actor, AbilityId ability);
// The first, if it has any.
TagId input_bound_to(const Actor& actor, AbilityId ability);

// What a pawn or an item gives, and taking all of that away.
void grant_abilities(Simulation& sim, Actor& actor, std::span<const GrantedAbility> abilities,
                     GrantSource source);
void revoke_abilities(Simulation& sim, Actor& actor, GrantSource source);

// As an active effect comes into force, and as it goes or is inhibited.
void lend_abilities(Simulation& sim, Actor& actor, Handle effect);
void recall_abilities(Simulation& sim, Actor& actor, Handle effect, EffectId definition);
// After its stacks, its spec or something that its levels read has changed.
void update_lent_levels(Simulation& sim, Actor& actor, Handle effect);
// When an ability's activation has ended.
void revoke_if_due(Simulation& sim, Actor& actor, AbilityId ability);

}  // namespace gasworks::sim
