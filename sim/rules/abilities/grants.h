// Giving abilities and taking them back (rules B12, B16 and E15).
#pragma once

#include <optional>
#include <span>

#include "sim/core/lifetime.h"
#include "sim/state/ability_state.h"

namespace gasworks::sim {

class Simulation;
struct Actor;

struct GrantedAbility;

// The source of what play grants for that long (rule B16).
GrantSource source_for(Lifetime keep);
// Whether it is its holder's own for at least that long, and not only lent.
bool lasts_for(const AbilityGrant& grant, Lifetime keep);

// An ability has one grant at most for each lifetime, so a new one replaces the old.
void grant_ability(Simulation& sim, Actor& actor, const AbilityGrant& grant);
void revoke_ability(Simulation& sim, Actor& actor, AbilityId ability, GrantSource source);
const AbilityGrant* find_grant(const Actor& actor, AbilityId ability, GrantSource source);
// The highest of the grants that last for that long, if it has any.
std::optional<std::int32_t> lasting_level(const Actor& actor, AbilityId ability, Lifetime keep);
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
