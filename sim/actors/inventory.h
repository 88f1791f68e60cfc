// Items in slots, and what the equipped one gives (rule D9).
#pragma once

#include <cstdint>

#include "sim/actors/actor.h"

namespace gasworks::sim {

struct Modifier;
struct Pack;

// With its attributes at their starting values.
InventorySlot new_item(const Pack& pack, ItemId item);
// Empty beyond the last slot. The equipped item's attributes are filled in from its owner's.
InventorySlot read_slot(const Pack& pack, const Actor& actor, std::int32_t slot);

// Each does nothing for a slot outside 0 to kMaxInventorySlots - 1.
// Replaces what is in the slot, equipping it if the slot is the equipped one.
void write_slot(Simulation& sim, Actor& actor, std::int32_t slot, InventorySlot content);
void equip_slot(Simulation& sim, Actor& actor, std::int32_t slot);
void swap_slots(Simulation& sim, Actor& actor, std::int32_t first, std::int32_t second);

// An instant modifier, on an item that is not equipped. Does nothing if the item is gone.
void modify_stowed_item(Simulation& sim, Actor& actor, std::uint32_t serial,
                        const Modifier& modifier, double magnitude);

}  // namespace gasworks::sim
