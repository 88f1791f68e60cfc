// A pawn's inventory to and from its stored form. Of an item's attributes, those that persist.
#pragma once

#include <vector>

#include "server/store/profile.h"
#include "sim/simulation.h"

namespace gasworks::match {

// Items that the pack lacks leave their slots empty.
void restore_inventory(sim::Simulation& sim, sim::Actor& actor, const store::Inventory& stored);

// The persistent attributes of the stored item in a slot.
std::vector<sim::BaseValue> persistent_bases(const sim::Game& game, const store::Inventory& stored,
                                             int slot);

// The store keeps the items and attributes that the pack does not know.
store::Inventory read_inventory(const sim::Simulation& sim, const sim::Actor& actor);

}  // namespace gasworks::match
