// Items changing hands: into a bag, out of one, onto the ground and up from it (rules I1 and I4).
#pragma once

#include <optional>

#include "sim/rules/actors/bag.h"

namespace gasworks::sim {

class Simulation;

bool has_room_for(const Pack& pack, const Actor& actor, Holding goods);
// For how many of them.
std::int32_t room_for(const Pack& pack, const Actor& actor, Holding goods);
// New items, each with its own rolls. False, giving none, unless all fit.
bool give_items(Simulation& sim, Actor& actor, Holding goods, double level = 1);
// False, taking none, if there are too few.
bool take_items(Simulation& sim, Actor& actor, Holding goods);

// Each of these moves up to `count` of what is in the slot, with its values, or else does nothing.
bool pass_items(Simulation& sim, Actor& from, std::int32_t slot, std::int32_t count, Actor& to);
bool drop_items(Simulation& sim, Actor& from, std::int32_t slot, std::int32_t count,
                std::optional<Duration> lifetime);

// Puts something that nobody held at the actor's feet. False, with a fault, if the ground is full.
bool lay_down(Simulation& sim, Actor& actor, InventorySlot content,
              std::optional<Duration> lifetime);
// The nearest in reach and in sight for which there is room, or null.
Actor* nearest_drop(Simulation& sim, const Actor& actor, float reach);
void pick_up(Simulation& sim, Actor& actor, Actor& drop);

}  // namespace gasworks::sim
