// Requests name tags and abilities by the integers that the recording server gave them. A release
// that adds a tag of its own, or loads a pack in another order, gives others.
#pragma once

#include <cstdint>
#include <vector>

#include "gasworks/v1/replay.pb.h"
#include "wire/messages/game.h"

namespace gasworks::sim {
class Game;
struct Pack;
}  // namespace gasworks::sim

namespace gasworks::replay {

void encode_numbering(const sim::Pack& pack, v1::ReplayHeader& header);

class Renumbering {
 public:
  Renumbering(const v1::ReplayHeader& header, const sim::Game& game);

  // An id that named nothing still names nothing.
  void apply(msg::PlayRequest& request) const;

 private:
  // Today's ids, by the recorded ones.
  std::vector<std::uint32_t> tags_;
  std::vector<std::uint32_t> abilities_;
};

}  // namespace gasworks::replay
