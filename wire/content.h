// A game and one of its levels, to and from the Content that a client is sent.
#pragma once

#include <memory>
#include <string>

#include "sim/core/ids.h"
#include "sim/geometry/level_shape.h"
#include "wire/problem.h"

namespace gasworks::sim {
class Game;
class Registry;
}  // namespace gasworks::sim

namespace gasworks::msg {
class Content;
class Level;
}  // namespace gasworks::msg

namespace gasworks::wire {

// Every field is set. The rules keep all of the pack's ids, but hold nothing of its other levels,
// nor the steps and containers of its server-only abilities.
msg::Content encode_content(const sim::Game& game, sim::LevelId level);

// What Content.hash should be. The names follow from the rules, and so need not be hashed.
std::string hash_content(const msg::Content& content);

struct DecodedContent {
  std::shared_ptr<const sim::Game> game;
  sim::LevelId level;
};

// Fails for rules that are malformed, that do not have the content's hash, or that use a step,
// targeting kind or function which `registry` lacks. A client can then join again as a thin one.
[[nodiscard]] Problem decode_content(const msg::Content& content, const sim::Registry& registry,
                                     DecodedContent& decoded);

// It has yet to pass check_shape.
sim::LevelShape decode_shape(const msg::Level& level);

}  // namespace gasworks::wire
