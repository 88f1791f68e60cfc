// The first message of a stream, and the content that it carries.
#pragma once

#include <memory>
#include <string>

#include "server/match/match_content.h"
#include "sim/geometry/screens.h"
#include "sim/pack/game.h"

namespace gasworks::msg {
class Join;
class Welcome;
}  // namespace gasworks::msg

namespace gasworks::match {

struct MatchContent {
  std::shared_ptr<const sim::Game> game;
  sim::LevelId level;
  std::optional<sim::Screens> screens;
  std::string hash;
  // Encoded fields of msg::Content, which are joined as each client needs them.
  std::string hash_field;
  std::string name_fields;
  std::string level_field;
  std::string rules_field;
};

// An encoded PlayResponse: `welcome`, with the parts of the content that `join` calls for.
std::string encode_welcome(const msg::Welcome& welcome, const MatchContent& content,
                           const msg::Join& join);

struct MatchCore;

// What is the same for everybody.
msg::Welcome welcome_to(const MatchCore& match);

}  // namespace gasworks::match
