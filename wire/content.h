// A game and one of its levels, to and from the Content that a client is sent.
#pragma once

#include <memory>
#include <string>

#include "sim/core/ids.h"
#include "wire/problem.h"

namespace gasworks::sim {
class Game;
class Registry;
}  // namespace gasworks::sim

namespace gasworks::v1 {
class Content;
}

namespace gasworks::wire {

// Every field is set. The rules keep all of the pack's ids, but hold nothing of its other levels,
// nor the steps and containers of its server-only abilities.
v1::Content encode_content(const sim::Game& game, sim::LevelId level);

// What Content.hash should be. The names follow from the rules, and so need not be hashed.
std::string hash_content(const v1::Content& content);

struct DecodedContent {
  std::shared_ptr<const sim::Game> game;
  sim::LevelId level;
};

// Fails for rules that are malformed, that do not have the content's hash, or that use a step,
// targeting kind or function which `registry` lacks. A client can then join again as a thin one.
[[nodiscard]] Problem decode_content(const v1::Content& content, const sim::Registry& registry,
                                     DecodedContent& decoded);

}  // namespace gasworks::wire
