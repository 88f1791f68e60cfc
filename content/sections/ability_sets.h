// What pawns, items and effects share with ability sets: the giving of abilities and effects.
#pragma once

#include <vector>

#include "content/slots/slot.h"

namespace gasworks::content {

// The keys `ability_sets`, `abilities` and `effects`, in that order.
std::vector<Key> loadout_keys(std::vector<sim::GrantedAbility>& abilities,
                              std::vector<sim::EffectId>& effects);

// An effect's `grants`.
Slot as_lent_abilities(std::vector<sim::GrantedAbility>& grants);

}  // namespace gasworks::content
