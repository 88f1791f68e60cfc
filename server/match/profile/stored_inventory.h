// A pawn's inventory to and from its stored form. Of an item's attributes, those that persist.
#pragma once

#include "server/store/profile.h"
#include "sim/simulation.h"

namespace gasworks::match {

// Items that the pack lacks leave their slots empty.
void restore_inventory(sim::Simulation& sim, sim::Actor& actor, const store::Inventory& stored);

// An inventory is saved whole, so an item's attributes in `stored` that the pack does not know are
// carried over. Whole items that it does not know are set aside by the store.
store::Inventory read_inventory(const sim::Simulation& sim, const sim::Actor& actor,
                                const store::Inventory& stored);

}  // namespace gasworks::match
