// What a match gives the store: its players' changes at one moment, grouped by who has dealt with
// whom.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "server/model/profile.h"
#include "server/model/results.h"

namespace gasworks::store {

// From Store::open_match. The default is a match that has ended.
enum class MatchKey : std::uint64_t {};

// The right to write one player's profile. It ends with release, or when a newer join takes it.
struct Lease {
  std::string player;
  std::int64_t epoch = 0;

  bool operator==(const Lease&) const = default;
};

// A change that play made for good.
struct PlayedGrant {
  std::int64_t number = 0;  // Rises from 1 in each lease: see GrantList::recorded.
  GrantChange change;
  // Of the last GrantList that the match applied. If an admin has changed this ability since, the
  // admin's change stands.
  std::int64_t seen_version = 0;
  std::string author;
};

// An actor as it stood at an earlier cut. The store only keeps it, to hand back if a cut is
// refused.
struct Checkpoint {
  std::uint32_t slot = 0;          // Shares of one slot are of one group, until that is stored.
  std::uint32_t entity = 0;        // 0 if only the slot is known.
  std::chrono::microseconds at{};  // In match time.
  std::array<std::uint32_t, 2> handles{};  // How many it had used by then, of each kind.
  std::shared_ptr<const Profile> kept;     // What it keeps for the match, too.
};

// One actor's part in a cut. The server's own actors have one too, as value can pass through them.
struct Share {
  Lease lease;  // Without a player if the actor is not a player's.
  PlayerState changes;
  std::vector<PlayedGrant> grants;
  Checkpoint before;
};

struct Cut {
  // Each is stored or refused whole.
  std::vector<std::vector<Share>> groups;
  // With the last cut of a match, in the same transaction.
  std::optional<MatchResult> result;
};

}  // namespace gasworks::store
