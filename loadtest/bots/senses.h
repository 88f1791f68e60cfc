// What a bot can work out from what it was sent.
#pragma once

#include <map>
#include <vector>

#include "client/cpp/client.h"
#include "sim/core/vector.h"
#include "wire/content.h"

namespace gasworks::sim {
class LevelGeometry;
struct Level;
}  // namespace gasworks::sim

namespace gasworks::nav {
class Mesh;
}

namespace gasworks::loadtest {

// Where a bot last saw each of its enemies that is a player.
using LastSeen = std::map<client::EntityId, client::Entity>;

class Senses {
 public:
  // `rules` has no game, and there is no mesh, for a bot that does not predict.
  Senses(const client::Client& client, const wire::DecodedContent& rules, const nav::Mesh* mesh,
         const LastSeen& last_seen)
      : client_(client), rules_(rules), mesh_(mesh), last_seen_(last_seen) {}

  const client::State& state() const { return client_.state(); }
  const client::Content& content() const { return client_.content(); }
  // Null for a bot that does not predict.
  const sim::Game* game() const { return rules_.game.get(); }
  // It needs the game.
  const sim::LevelGeometry& level() const;

  // Null too.
  const nav::Mesh* mesh() const { return mesh_; }
  const sim::Level& layout() const;
  // Enemy players that it is not being sent: where it last saw each, or else at a spawn of its
  // team.
  std::vector<client::Entity> missing_enemies() const;
  void remember(LastSeen& last_seen) const;

  client::PawnShape shape_of(const client::Entity& actor) const;
  sim::Vec3 position() const;
  sim::Vec3 eyes() const;
  bool is_dead(const client::Entity& entity) const;
  bool is_living_enemy(const client::Entity& entity) const;
  bool is_player(client::EntityId entity) const;
  // With no level to go by, everything is in sight.
  bool in_sight(sim::Vec3 from, sim::Vec3 to) const;

 private:
  const client::Client& client_;
  const wire::DecodedContent& rules_;
  const nav::Mesh* mesh_;
  const LastSeen& last_seen_;
};

inline sim::Vec3 position_of(const client::Entity& entity) {
  return {entity.position.x, entity.position.y, entity.position.z};
}

client::Aim aim_at(sim::Vec3 from, sim::Vec3 to);
// Level, of unit length, and at right angles to the line between two points.
sim::Vec3 across(sim::Vec3 from, sim::Vec3 to);

}  // namespace gasworks::loadtest
