#include "server/match/replication/scoreboard.h"

#include <algorithm>

#include "wire/messages/game.h"

namespace gasworks::match {
namespace {

constexpr std::size_t kLongestNamelessLineBytes = 24;

}  // namespace

void Scoreboard::set_player(const Line& line, std::string_view display_name) {
  auto entry = std::ranges::lower_bound(entries_, line.entity, {},
                                        [](const Entry& other) { return other.line.entity; });
  if (entry == entries_.end() || entry->line.entity != line.entity) entry = entries_.emplace(entry);
  if (entry->line == line && entry->display_name == display_name) return;

  entry->line = line;
  entry->display_name = display_name;
  entry->changed = ++revision_;
  entry->encoded.clear();
  entry->encoded.reserve(display_name.size() + kLongestNamelessLineBytes);
  wire::ProtoWriter out(entry->encoded);
  out.nested(msg::Update::kPlayersFieldNumber, [&] {
    out.varint(msg::Player::kEntityFieldNumber, line.entity);
    out.bytes(msg::Player::kDisplayNameFieldNumber, display_name);
    out.varint(msg::Player::kTeamFieldNumber, line.team);
    out.sint(msg::Player::kScoreFieldNumber, line.score);
    out.varint(msg::Player::kConnectedFieldNumber, line.connected ? 1 : 0);
  });
}

void Scoreboard::remove_player(std::uint32_t entity) {
  std::erase_if(entries_, [entity](const Entry& entry) { return entry.line.entity == entity; });
  ++revision_;
}

void Scoreboard::set_team_scores(const std::vector<std::int32_t>& scores) {
  if (scores == team_scores_) return;
  team_scores_ = scores;
  team_scores_changed_ = ++revision_;
}

void Scoreboard::write(wire::ProtoWriter out, Revision since) {
  if (since == revision_) return;
  if (changes_.since != since || changes_.until != revision_) {
    changes_.since = since;
    changes_.until = revision_;
    changes_.encoded.clear();
    encode_changes(wire::ProtoWriter(changes_.encoded), since);
  }
  out.encoded(changes_.encoded);
}

void Scoreboard::encode_changes(wire::ProtoWriter out, Revision since) const {
  for (const Entry& entry : entries_) {
    if (entry.changed > since) out.encoded(entry.encoded);
  }
  if (team_scores_changed_ <= since) return;
  out.nested(msg::Update::kTeamScoresFieldNumber, [&] {
    for (const std::int32_t score : team_scores_) out.sint_element(score);
  });
}

}  // namespace gasworks::match
