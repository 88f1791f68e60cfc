#include "loadtest/bots/trek.h"

#include "nav/mesh.h"
#include "sim/pack/level.h"

namespace gasworks::loadtest {
namespace {

constexpr Duration kPlanLasts{400'000};
constexpr Duration kLongestSearch = std::chrono::seconds(20);
constexpr float kCornerReachedCm = 40;
constexpr float kPlaceReachedCm = 150;

}  // namespace

std::optional<sim::Vec2> Trek::toward(const Senses& senses, sim::Vec3 goal, Duration now) {
  if (senses.mesh() == nullptr) return std::nullopt;
  const sim::Vec3 to_feet{0, 0, -senses.shape_of(senses.state().self).half_height};
  const sim::Vec3 feet = senses.position() + to_feet;
  if (now >= next_plan_) {
    next_plan_ = now + kPlanLasts;
    const sim::Way way = senses.mesh()->find_way(feet, goal + to_feet);
    corners_.assign(way.corners.rbegin(), way.corners.rend());
  }
  for (; !corners_.empty(); corners_.pop_back()) {
    const sim::Vec2 left(corners_.back() - feet);
    if (glm::length(left) > kCornerReachedCm) return glm::normalize(left);
  }
  return std::nullopt;
}

std::optional<sim::Vec2> Trek::search(const Senses& senses, Dice& dice, Duration now) {
  if (senses.mesh() == nullptr) return std::nullopt;
  if (!sought_ || now >= give_up_at_ ||
      glm::distance(*sought_, senses.position()) < kPlaceReachedCm) {
    const std::vector<client::Entity> missing = senses.missing_enemies();
    if (missing.empty()) return std::nullopt;
    std::vector<sim::Vec3> places{position_of(missing[dice.index(missing.size())])};
    if (sought_) {
      for (const sim::SpawnPoint& spawn : senses.layout().spawns) places.push_back(spawn.at);
      const sim::Vec3 to_center{0, 0, senses.shape_of(senses.state().self).half_height};
      for (const sim::Place& place : senses.layout().places) places.push_back(place.at + to_center);
    }
    sought_ = dice.chance(0.5F) ? places.front() : places[dice.index(places.size())];
    give_up_at_ = now + kLongestSearch;
    next_plan_ = now;
  }
  const std::optional<sim::Vec2> move = toward(senses, *sought_, now);
  if (!move) give_up_at_ = std::min(give_up_at_, now + kPlanLasts);
  return move;
}

}  // namespace gasworks::loadtest
