// A pack and one of its levels, made ready once and shared by every match that plays them.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "sim/core/ids.h"

namespace gasworks::sim {
class Game;
}

namespace gasworks::match {

// Immutable, so any thread may use it.
struct MatchContent;

// Encodes what clients are sent. An empty `level` is the pack's
// default. Throws std::invalid_argument for a level that the pack does not have.
std::shared_ptr<const MatchContent> prepare_content(std::shared_ptr<const sim::Game> game,
                                                    std::string_view level = {});
// Here no level is a bare floor.
std::shared_ptr<const MatchContent> prepare_level(std::shared_ptr<const sim::Game> game,
                                                  sim::LevelId level);

const sim::Game& game_of(const MatchContent& content);
const std::string& content_hash(const MatchContent& content);
const std::string& level_name(const MatchContent& content);
// The pack's `match.max_players`.
int default_max_players(const MatchContent& content);

}  // namespace gasworks::match
