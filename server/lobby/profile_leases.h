// The stored profiles of one match's players.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "server/store/store.h"

namespace gasworks::lobby {

// Belongs to the match's thread.
class ProfileLeases {
 public:
  explicit ProfileLeases(store::Store& store) : store_(store) {}

  void hold(const store::Joined& joined);
  // The newest grants of a player whose lease is held, or null.
  const store::GrantList* grants_of(std::string_view player_id) const;
  // Returns whether the match should be given the list.
  bool accept_grants(std::string_view player_id, const store::GrantList& grants);

  void save(std::string_view player_id, const store::PlayerState& state);
  std::int64_t record(std::string_view player_id, const store::GrantChange& change,
                      const std::string& match_id);
  void release(std::string_view player_id);
  void release_all();

 private:
  struct Held {
    store::Lease lease;
    store::GrantList grants;
    std::int64_t recorded = 0;
  };

  store::Store& store_;
  std::map<std::string, Held, std::less<>> held_;
};

}  // namespace gasworks::lobby
