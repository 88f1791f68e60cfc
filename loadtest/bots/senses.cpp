#include "loadtest/bots/senses.h"

#include <algorithm>

#include "sim/core/aim.h"
#include "sim/pack/game.h"

namespace gasworks::loadtest {

const sim::LevelGeometry& Senses::level() const { return game()->geometry(rules_.level); }

sim::Vec3 Senses::position() const { return position_of(state().self); }

sim::Vec3 Senses::eyes() const {
  const client::Id pawn = state().self.pawn;
  const auto& shapes = content().pawn_shapes;
  return position() + sim::Vec3(0, 0, pawn < shapes.size() ? shapes[pawn].eye_height : 0);
}

bool Senses::is_dead(const client::Entity& entity) const {
  return client_.has_tag(entity, "State.Dead");
}

bool Senses::is_living_enemy(const client::Entity& entity) const {
  return entity.kind == client::EntityKind::kActor &&
         (entity.team == 0 || entity.team != state().self.team) && !is_dead(entity);
}

bool Senses::is_player(client::EntityId entity) const {
  return std::ranges::count(state().players, entity, &client::Player::entity) != 0;
}

bool Senses::in_sight(sim::Vec3 from, sim::Vec3 to) const {
  return game() == nullptr || level().line_of_sight(from, to);
}

client::Aim aim_at(sim::Vec3 from, sim::Vec3 to) {
  return client::aim_between({from.x, from.y, from.z}, {to.x, to.y, to.z});
}

sim::Vec3 across(sim::Vec3 from, sim::Vec3 to) { return sim::right_of(sim::aim_along(to - from)); }

}  // namespace gasworks::loadtest
