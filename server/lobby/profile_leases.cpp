// The stored profiles of one match's players.
#include "server/lobby/profile_leases.h"

#include <algorithm>

namespace gasworks::lobby {

void ProfileLeases::hold(const store::Joined& joined) {
  held_[joined.lease.player] = {joined.lease, joined.profile.grants};
}

const store::GrantList* ProfileLeases::grants_of(std::string_view player_id) const {
  const auto held = held_.find(player_id);
  return held == held_.end() ? nullptr : &held->second.grants;
}

bool ProfileLeases::accept_grants(std::string_view player_id, const store::GrantList& grants) {
  const auto held = held_.find(player_id);
  // A list from before the last change made in play would undo it. A newer one is on its way.
  if (held == held_.end() || grants.recorded < held->second.recorded) return false;
  held->second.grants = grants;
  return true;
}

void ProfileLeases::save(std::string_view player_id, const store::PlayerState& state) {
  const auto held = held_.find(player_id);
  if (held != held_.end()) store_.save(held->second.lease, state);
}

std::int64_t ProfileLeases::record(std::string_view player_id, const store::GrantChange& change,
                                   const std::string& match_id) {
  const auto found = held_.find(player_id);
  if (found == held_.end()) return 0;
  Held& held = found->second;
  const std::int64_t number =
      store_.record(held.lease, change, held.grants.version, "match " + match_id);
  held.recorded = std::max(held.recorded, number);
  return number;
}

void ProfileLeases::release(std::string_view player_id) {
  const auto held = held_.find(player_id);
  if (held == held_.end()) return;
  store_.release(held->second.lease);
  held_.erase(held);
}

void ProfileLeases::release_all() {
  for (const auto& [player_id, held] : held_) store_.release(held.lease);
  held_.clear();
}

}  // namespace gasworks::lobby
