// Whether the server can take another match, and on which worker.
#include <algorithm>

#include "server/lobby/lobby.h"

namespace gasworks::lobby {
namespace {

bool is_bearable(double load, const ops::Limits& limits) {
  return load * 100 <= static_cast<double>(limits.worker_load_percent);
}

}  // namespace

// The worker with the fewest places in its matches, among those that will have time to spare once
// everybody who has a place is playing. A crowd can claim places far faster than the load rises.
std::optional<std::size_t> Lobby::worker_with_room() const {
  if (matches_.size() >= venue_.limits.matches) return std::nullopt;
  std::vector<int> places(venue_.workers.size());
  std::vector<int> players(venue_.workers.size());
  for (const auto& [id, entry] : matches_) {
    places[entry.worker] += entry.listing.max_players;
    players[entry.worker] += entry.listing.players;
  }

  std::optional<std::size_t> best;
  for (std::size_t worker = 0; worker < places.size(); ++worker) {
    const double load = venue_.workers[worker]->forecast(players[worker]);
    if (places[worker] > 0 && !is_bearable(load, venue_.limits)) continue;
    if (!best || places[worker] < places[*best]) best = worker;
  }
  return best;
}

bool Lobby::has_room_for_match() const {
  const std::lock_guard lock(mutex_);
  return !draining_ && worker_with_room();
}

// Whether only a forecast stands in the way. It is too gloomy while it rests on a few ticks.
bool Lobby::may_have_room_soon() const {
  return !draining_ && matches_.size() < venue_.limits.matches &&
         std::ranges::any_of(venue_.workers, [this](const auto& worker) {
           return is_bearable(worker->load(), venue_.limits);
         });
}

}  // namespace gasworks::lobby
