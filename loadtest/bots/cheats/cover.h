// Whether the level hides a pawn, and where a bot must go for it to hide one.
#pragma once

#include <optional>

#include "loadtest/bots/dice.h"
#include "loadtest/bots/senses.h"

namespace gasworks::loadtest {

// Whether one flat face of the level covers the pawn's whole outline, and `leeway` around it. Two
// walls will not do: the pawn may show through the gap between them, however narrow it looks.
bool is_wholly_hidden(const Senses& senses, sim::Vec3 eyes, sim::Vec3 center,
                      const client::PawnShape& shape, float leeway);

// The entities that it is sent, and the enemies that fog has taken out of those.
std::vector<client::Entity> known_and_remembered(const Senses& senses);

// A place, in a straight line from here, from which some enemy is behind a wall.
std::optional<sim::Vec3> find_cover(const Senses& senses, Dice& dice);

}  // namespace gasworks::loadtest
