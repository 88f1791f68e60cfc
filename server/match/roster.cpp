#include "server/match/roster.h"

#include <algorithm>
#include <utility>

#include "sim/core/limits.h"

namespace gasworks::match {

Player& Roster::add(Player player) {
  Player& added = *players_.emplace_back(std::make_unique<Player>(std::move(player)));
  if (added.actor.slot >= by_slot_.size()) by_slot_.resize(added.actor.slot + 1);
  by_slot_[added.actor.slot] = &added;
  return added;
}

void Roster::remove(const Player& player) {
  if (by_slot_[player.actor.slot] == &player) by_slot_[player.actor.slot] = nullptr;
  std::erase_if(players_, [&player](const auto& entry) { return entry.get() == &player; });
}

Player* Roster::find(std::string_view id) const {
  const auto entry =
      std::ranges::find_if(players_, [id](const auto& other) { return other->id == id; });
  return entry != players_.end() ? entry->get() : nullptr;
}

Player* Roster::find(sim::ActorId actor) const {
  Player* player = in_slot(actor.slot);
  return player != nullptr && player->actor == actor ? player : nullptr;
}

// A connection's id holds its actor's slot, so that each request finds its player at once.
ConnectionId Roster::next_connection_id(const Player& player) {
  return ConnectionId{++connections_ * sim::kMaxActors + player.actor.slot};
}

Player* Roster::find(ConnectionId connection) const {
  Player* player = in_slot(static_cast<std::uint64_t>(connection) % sim::kMaxActors);
  const bool is_live =
      player != nullptr && player->connection && player->connection->id() == connection;
  return is_live ? player : nullptr;
}

}  // namespace gasworks::match
