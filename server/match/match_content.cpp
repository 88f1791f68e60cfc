#include "server/match/match_content.h"

#include <stdexcept>
#include <utility>

#include "server/match/welcome.h"
#include "wire/checker.h"
#include "wire/content.h"
#include "wire/messages/content.h"
#include "wire/messages/proto_writer.h"

namespace gasworks::match {

std::shared_ptr<const MatchContent> prepare_content(std::shared_ptr<const sim::Game> game,
                                                    std::string_view level) {
  const sim::LevelId id = level.empty() ? game->pack().match.level : game->find_level(level);
  if (!level.empty() && !id) {
    throw std::invalid_argument("the pack has no level " + wire::in_quotes(level));
  }
  return prepare_level(std::move(game), id);
}

std::shared_ptr<const MatchContent> prepare_level(std::shared_ptr<const sim::Game> game,
                                                  sim::LevelId level) {
  auto content = std::make_shared<MatchContent>();
  content->level = level;
  msg::Content message = wire::encode_content(*game, content->level);
  content->screens.emplace(game->level(level).shape);
  content->game = std::move(game);
  content->hash = message.hash();
  wire::ProtoWriter(content->hash_field).bytes(msg::Content::kHashFieldNumber, message.hash());
  wire::ProtoWriter(content->rules_field).bytes(msg::Content::kRulesFieldNumber, message.rules());
  wire::ProtoWriter(content->level_field)
      .present_bytes(msg::Content::kLevelFieldNumber, message.level().SerializeAsString());
  message.clear_hash();
  message.clear_rules();
  message.clear_level();
  content->name_fields = message.SerializeAsString();
  return content;
}

const sim::Game& game_of(const MatchContent& content) { return *content.game; }

const std::string& content_hash(const MatchContent& content) { return content.hash; }

const std::string& level_name(const MatchContent& content) {
  return content.game->level(content.level).name;
}

int default_max_players(const MatchContent& content) {
  return content.game->pack().match.max_players;
}

}  // namespace gasworks::match
