// What a bot can tell of an ability from the rules, so that it needs to know no pack by name.
#pragma once

#include <optional>
#include <string_view>

#include "client/cpp/client.h"
#include "client/cpp/state.h"
#include "loadtest/bots/dice.h"

namespace gasworks::sim {
class Game;
}

namespace gasworks::loadtest {

// The target data that an ability waits for as soon as it starts. A figure is absent if the
// targeting has none by that name, or if it is a formula.
struct OpeningClaim {
  // As sim::TargetingTraits has them.
  bool traces = false;
  bool picks = false;
  bool switches_item = false;
  std::optional<float> range;
  std::optional<float> radius;
  std::optional<float> spread_degrees;
  std::optional<float> tolerance;
  // It starts at a socket, not at the eyes or the centre.
  bool from_socket = false;
  // The server rolls what it hits, so no list of hits is true or false.
  bool is_rolled = false;
};

std::optional<OpeningClaim> opening_claim(const sim::Game& game, client::Id ability);

// For an ability that opens by asking the player for a word or for numbers: any that are allowed.
std::optional<client::TargetChoice> random_choice(const sim::Game& game, client::Id ability,
                                                  Dice& dice);

// Whether an input tag has one of the names that a main weapon's usually has.
bool is_named_as_trigger(std::string_view tag);

// Whether it is meant to be started by a player, rather than by an event or by being granted.
bool is_started_by_hand(const sim::Game& game, client::Id ability);
// Whether it is a passive, or is triggered and has no input, and the pack does not open it to
// clients.
bool is_the_servers_to_start(const sim::Game& game, const client::AbilitySpec& ability);
// Whether the pack lets a player cut it short.
bool may_be_cancelled(const sim::Game& game, client::Id ability);

}  // namespace gasworks::loadtest
