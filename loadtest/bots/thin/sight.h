// The little that a thin bot keeps of the world: where it and its enemies are, and who is alive.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "client/cpp/content.h"
#include "sim/core/vector.h"

namespace gasworks::loadtest {

struct Glimpse {
  client::EntityId id = 0;
  // Nothing else is kept of one that is.
  bool is_friend = false;
  client::Id pawn = 0;
  int dead_tags = 0;
  sim::Vec3 position{};
  // How far it moved in the update that last mentioned it, and that update's number.
  sim::Vec3 step{};
  std::uint32_t mentioned_in = 0;
};

class Sight {
 public:
  Sight(client::EntityId self, std::uint32_t team, const client::Content& content);

  // For each update: this, and then its entities and removals in any order.
  void start_update() { ++update_; }
  void apply(std::string_view encoded_entity);
  void remove(client::EntityId entity);

  // Null if it is not an actor in interest. Valid until the next update.
  const Glimpse* find(client::EntityId entity) const;
  const Glimpse* self() const { return find(self_); }
  // The nearest that lives, but one with a pawn like the bot's own before the level's actors.
  client::EntityId nearest_enemy() const;
  // Where it will be that many ticks after the last update, if it keeps going.
  sim::Vec3 foresee(const Glimpse& actor, float ticks) const;

 private:
  void appear(client::EntityId entity, std::string_view encoded_appearance);

  client::EntityId self_;
  std::uint32_t team_;
  std::uint32_t update_ = 0;
  // Sorted by id.
  std::vector<Glimpse> actors_;
  std::vector<client::Id> dead_tags_;
};

}  // namespace gasworks::loadtest
