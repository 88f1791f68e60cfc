// The actors of one match whose unsaved changes stand or fall together.
#pragma once

#include <cstdint>
#include <list>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "server/model/cut.h"
#include "server/store/saved_state.h"

namespace gasworks::store {

// A profile as it was just before its first unsaved dealings with another actor.
struct Fallback {
  SavedState saved;
  std::int64_t recorded = 0;
};

// Of the last actor to have had a slot.
struct Checkpoints {
  Checkpoint unsaved;                // Before all that is unsaved,
  std::optional<Checkpoint> linked;  // and where its fallback is.
};

// Whoever has had no such dealings has no fallback.
struct Group {
  std::map<std::uint32_t, std::optional<Checkpoints>> slots;
  std::map<std::string, std::optional<Fallback>> players;
  bool refused = false;
};

// No two groups share a slot or a player.
class Groups {
 public:
  Groups() = default;
  Groups(const Groups&) = delete;
  Groups& operator=(const Groups&) = delete;

  // Makes one group of `older` and all that it overlaps. Its checkpoints and fallbacks stand.
  Group& add(Group older);
  // Null if there is none.
  Group* of(const std::string& player);
  void remove(const std::string& player);

  std::vector<Group> take(bool refused);
  const std::list<Group>& all() const { return groups_; }

 private:
  using Place = std::list<Group>::iterator;

  void move_into(Place target, Group& source);

  std::list<Group> groups_;
  std::map<std::uint32_t, Place> by_slot_;
  std::map<std::string, Place> by_player_;
};

}  // namespace gasworks::store
