// The false requests that a cheating bot can make. Each is made only if the bot can be sure, from
// what it was sent, that it is false by more than the tolerance.
#pragma once

#include <optional>

#include "loadtest/bots/cheats/tampering.h"
#include "loadtest/bots/dice.h"
#include "loadtest/bots/senses.h"

namespace gasworks::loadtest {

// Each needs the game, and for the first four the bot must be standing still.
std::optional<Forgery> hit_through_wall(const Senses& senses, Dice& dice);
std::optional<Forgery> hit_out_of_range(const Senses& senses, Dice& dice);
std::optional<Forgery> hit_beside_target(const Senses& senses, Dice& dice);
// True as things stand. It becomes a lie by being sent too late.
std::optional<Forgery> true_hit(const Senses& senses, Dice& dice);

std::optional<Forgery> activation_on_cooldown(const Senses& senses, Dice& dice);
std::optional<Forgery> activation_not_granted(const Senses& senses, Dice& dice);
std::optional<Forgery> activation_of_passive(const Senses& senses, Dice& dice);
std::optional<Forgery> switch_to_false_slot(const Senses& senses, Dice& dice);

}  // namespace gasworks::loadtest
