// Where items go in a bag (rule I1). These only do the sums, so a forecast can ask them too.
#pragma once

#include "sim/pack/pack.h"
#include "sim/state/actor.h"

namespace gasworks::sim {

struct Holding {
  ItemId item;
  // Zero for an empty slot.
  std::int32_t count = 0;
};

// By slot.
using Bag = List<Holding, 16>;

// The pawn that says how large the actor's bag is, and how long it is kept.
inline const Pawn& bag_rules_of(const Pack& pack, const Actor& actor) {
  return pack[actor.world.bag_of ? actor.world.bag_of : actor.pawn];
}

Bag bag_of(const Actor& actor);
Holding holding_in(const Bag& bag, std::int32_t slot);
void set_holding(Bag& bag, std::int32_t slot, Holding holding);
std::int32_t count_items(const Actor& actor, ItemId item);

// Whether the slot is in the bag, and takes such an item. Any slot takes none.
bool fits_slot(const Pack& pack, const Pawn& rules, std::int32_t slot, ItemId item);
// The equipment slot of the item's kind, an empty one if there is a choice; or else -1.
std::int32_t slot_to_wear(const Pack& pack, const Pawn& rules, const Bag& bag, ItemId item);

// Onto stacks that have room, then into an empty equipment slot, then into the first empty others
// below `size`. False, changing nothing, unless all of them fit.
bool put_in(const Pack& pack, const Pawn& rules, std::int32_t size, Bag& bag, Holding goods);
// From the first slots that have it. False, changing nothing, if there are too few.
bool take_from(Bag& bag, Holding goods);

}  // namespace gasworks::sim
