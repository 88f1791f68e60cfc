// Items in slots, and what the equipped one gives (rule D9).
#pragma once

#include <cstdint>

#include "sim/state/actor.h"

namespace gasworks::sim {

class Simulation;

struct Modifier;
struct Pack;

// With its attributes at their starting values.
InventorySlot new_item(const Pack& pack, const Actor& owner, ItemId item);
// The same, with those that are rolled drawn from the owner's luck.
InventorySlot rolled_item(Simulation& sim, Actor& owner, ItemId item, double level = 1);
// Empty beyond the last slot. The equipped item's attributes are filled in from its owner's.
InventorySlot read_slot(const Pack& pack, const Actor& actor, std::int32_t slot);

// Each does nothing for a slot outside 0 to kMaxInventorySlots - 1.
// Replaces what is in the slot, equipping it if the slot is the equipped one. False if it did not.
bool write_slot(Simulation& sim, Actor& actor, std::int32_t slot, InventorySlot content);
void equip_slot(Simulation& sim, Actor& actor, std::int32_t slot);
void swap_slots(Simulation& sim, Actor& actor, std::int32_t first, std::int32_t second);

// Of a slot that holds something. With none left, it is emptied.
bool set_count(Simulation& sim, Actor& actor, std::int32_t slot, std::int32_t count);

// Those that its pawn lists.
void give_starting_items(Simulation& sim, Actor& actor);
void empty_inventory(Simulation& sim, Actor& actor);

// An instant modifier, on the item of `cause`, which is not equipped. Does nothing if it is gone.
void modify_stowed_item(Simulation& sim, Actor& actor, const EffectSpec& cause,
                        const Modifier& modifier, double magnitude);

}  // namespace gasworks::sim
