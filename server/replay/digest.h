// The number that a replay records of each tick's state. docs/operations/replays.md defines it.
//
// It is part of the file's format: however the state is laid out, and whichever integers the pack
// is given, the same play must always have the same digest.
#pragma once

#include <cstdint>
#include <vector>

namespace gasworks::sim {
struct MatchState;
struct Pack;
}  // namespace gasworks::sim

namespace gasworks::replay {

class StateDigest {
 public:
  // The hash of each of the pack's names, by id.
  struct Names {
    std::vector<std::uint64_t> tags, attributes, effects, montages, abilities, items, pawns;
  };

  explicit StateDigest(const sim::Pack& pack);

  std::uint64_t of(const sim::MatchState& state) const;

 private:
  Names names_;
};

}  // namespace gasworks::replay
