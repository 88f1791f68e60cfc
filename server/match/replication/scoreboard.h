// The players' names and scores and the teams' scores, which everybody gets wherever they stand.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "wire/messages/proto_writer.h"

namespace gasworks::match {

class Scoreboard {
 public:
  // Rises with each change. A client needs what changed after the last one that it was sent.
  using Revision = std::uint64_t;

  struct Line {
    std::uint32_t entity = 0;
    std::uint32_t team = 0;
    std::int32_t score = 0;
    bool connected = false;

    friend bool operator==(const Line&, const Line&) = default;
  };

  void set_player(const Line& line, std::string_view display_name);
  // Clients are told by an event.
  void remove_player(std::uint32_t entity);
  void set_team_scores(const std::vector<std::int32_t>& scores);

  Revision revision() const { return revision_; }
  // Writes Update.players and Update.team_scores.
  void write(wire::ProtoWriter out, Revision since);

 private:
  struct Entry {
    Line line;
    std::string display_name;
    Revision changed = 0;
    std::string encoded;
  };

  // The last that was written. Every client that keeps up asks for the same.
  struct Changes {
    Revision since = 0;
    Revision until = 0;
    std::string encoded;
  };

  void encode_changes(wire::ProtoWriter out, Revision since) const;

  Changes changes_;
  std::vector<Entry> entries_;  // Sorted by entity.
  std::vector<std::int32_t> team_scores_;
  Revision team_scores_changed_ = 0;
  Revision revision_ = 0;
};

}  // namespace gasworks::match
