#include "loadtest/bots/cheats/cover.h"

#include <algorithm>
#include <cmath>

#include "sim/core/aim.h"
#include "sim/geometry/level_geometry.h"
#include "sim/pack/level.h"
#include "wire/entity_id.h"

namespace gasworks::loadtest {
namespace {

// A face may have a window in it. The rays are this close at the pawn, so as to find one.
constexpr float kRaySpacingCm = 10;
constexpr float kFlatWithinCm = 0.1F;
// Any lower, and the floor would be what hides it.
constexpr float kLowestShare = 0.8F;

int rays_across(float length) { return static_cast<int>(std::ceil(length / kRaySpacingCm)); }

}  // namespace

bool is_wholly_hidden(const Senses& senses, sim::Vec3 eyes, sim::Vec3 center,
                      const client::PawnShape& shape, float leeway) {
  const auto cast_at = [&](sim::Vec3 point) {
    return senses.level().cast_ray(eyes, glm::normalize(point - eyes), glm::distance(eyes, point));
  };
  const std::optional<sim::SurfaceHit> face = center != eyes ? cast_at(center) : std::nullopt;
  if (!face) return false;

  const sim::Vec3 width = across(eyes, center) * (2 * (shape.radius + leeway));
  const sim::Vec3 top = center + sim::Vec3(0, 0, shape.half_height + leeway);
  const sim::Vec3 drop(0, 0, shape.half_height * (1 + kLowestShare) + leeway);
  const int columns = rays_across(glm::length(width));
  const int rows = rays_across(drop.z);
  for (int row = 0; row <= rows; ++row) {
    for (int column = 0; column <= columns; ++column) {
      const auto hit = cast_at(top - drop * (static_cast<float>(row) / rows) +
                               width * (static_cast<float>(column) / columns - 0.5F));
      if (!hit || std::abs(glm::dot(hit->point - face->point, face->normal)) > kFlatWithinCm) {
        return false;
      }
    }
  }
  return true;
}

std::vector<client::Entity> known_and_remembered(const Senses& senses) {
  std::vector<client::Entity> entities = senses.missing_enemies();
  // The level's own actors are given ids next after the match, and the rules say where they start.
  std::uint16_t slot = senses.game()->pack().match.actor ? 1 : 0;
  for (const auto& [pawn, place] : senses.layout().actors) {
    const client::EntityId id = wire::entity_of({slot++, 1});
    if (find_entity(senses.state(), id) != nullptr) continue;
    entities.push_back({.id = id,
                        .team = place.team,
                        .position = {place.at.x, place.at.y, place.at.z},
                        .pawn = pawn.value});
  }
  entities.insert(entities.end(), senses.state().entities.begin(), senses.state().entities.end());
  return entities;
}

std::optional<sim::Vec3> find_cover(const Senses& senses, Dice& dice) {
  const std::vector<client::Entity> entities = known_and_remembered(senses);
  constexpr int kTries = 60;
  constexpr float kFurthestCm = 1500;
  // The bot will not stop on the very spot.
  constexpr float kRoomCm = 60;
  // Nearer places first.
  for (int attempt = 1; attempt <= kTries; ++attempt) {
    const sim::Vec3 way = sim::forward_of({dice.between(0, 360), 0}) *
                          (kFurthestCm * static_cast<float>(attempt) / kTries);
    const auto is_hidden = [&](const client::Entity& enemy) {
      return senses.is_living_enemy(enemy) &&
             is_wholly_hidden(senses, senses.eyes() + way, position_of(enemy),
                              senses.shape_of(enemy), kRoomCm);
    };
    if (senses.in_sight(senses.position(), senses.position() + way) &&
        std::ranges::any_of(entities, is_hidden)) {
      return senses.position() + way;
    }
  }
  return std::nullopt;
}

}  // namespace gasworks::loadtest
