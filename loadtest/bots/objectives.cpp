#include "loadtest/bots/objectives.h"

#include <algorithm>

#include "sim/pack/game.h"

namespace gasworks::loadtest {
namespace {

constexpr float kLootSeenWithinCm = 900;
constexpr float kLootHeldWithinCm = 60;
constexpr Duration kLootPatience = std::chrono::seconds(6);
constexpr float kLairReachedCm = 300;

// The nearest that is not its team's, or else the nearest, to defend.
std::optional<Objectives::Goal> capture_point(const Senses& senses) {
  const auto& entities = senses.state().entities;
  const auto match = std::ranges::find(entities, client::EntityKind::kMatch, &client::Entity::kind);
  if (match == entities.end()) return std::nullopt;
  const sim::Vec3 to_center{0, 0, senses.shape_of(senses.state().self).half_height};
  std::optional<Objectives::Goal> best;
  std::pair<bool, float> best_rank;
  for (const sim::CapturePoint& point : senses.game()->pack().match.capture_points) {
    const sim::Place* place = sim::find_by(senses.layout().places, &sim::Place::name, point.name);
    if (place == nullptr) continue;
    const auto* owner = sim::find_by(match->attributes, &client::AttributeValue::attribute,
                                     client::Id{point.owner.value});
    const std::pair rank(owner != nullptr && owner->value == senses.state().self.team,
                         glm::distance(place->at, senses.position()));
    if (best && rank >= best_rank) continue;
    best = {place->at + to_center, point.radius / 2};
    best_rank = rank;
  }
  return best;
}

}  // namespace

bool has_mode(const Senses& senses) {
  return senses.game() != nullptr && senses.game()->pack().match.actor;
}

std::optional<Objectives::Goal> Objectives::choose(const Senses& senses, Duration now) {
  if (!has_mode(senses)) return std::nullopt;
  if (const auto goal = loot(senses, now)) return goal;
  if (const auto goal = capture_point(senses)) return goal;
  return lair(senses);
}

std::optional<Objectives::Goal> Objectives::loot(const Senses& senses, Duration now) {
  std::erase_if(left_lying_,
                [&](client::EntityId id) { return find_entity(senses.state(), id) == nullptr; });
  if (const client::Entity* wanted = find_entity(senses.state(), wanted_);
      wanted != nullptr && wanted_ != 0) {
    if (now < wanted_until_) return Goal{position_of(*wanted), kLootHeldWithinCm};
    left_lying_.insert(wanted_);
  }
  const auto found =
      std::ranges::find_if(senses.state().entities, [&](const client::Entity& entity) {
        return entity.kind == client::EntityKind::kItem && !left_lying_.contains(entity.id) &&
               glm::distance(position_of(entity), senses.position()) < kLootSeenWithinCm;
      });
  wanted_ = found != senses.state().entities.end() ? found->id : 0;
  wanted_until_ = now + kLootPatience;
  return std::nullopt;
}

std::optional<Objectives::Goal> Objectives::lair(const Senses& senses) {
  const std::vector<sim::LevelActor>& actors = senses.layout().actors;
  std::optional<std::size_t> nearest;
  const auto distance_to = [&](std::size_t index) {
    return glm::distance(actors[index].place.at, senses.position());
  };
  for (std::size_t index = 0; index < actors.size(); ++index) {
    const auto& [pawn, place] = actors[index];
    const bool is_foe = (place.team == 0 || place.team != senses.state().self.team) &&
                        !senses.game()->pack()[pawn].attributes.empty();
    if (is_foe && !cleared_.contains(index) &&
        (!nearest || distance_to(index) < distance_to(*nearest)))
      nearest = index;
  }
  if (!nearest) {
    cleared_.clear();
    return std::nullopt;
  }
  const sim::Vec3 at = actors[*nearest].place.at;
  const auto is_there = [&](const client::Entity& entity) {
    return senses.is_living_enemy(entity) && entity.pawn == actors[*nearest].pawn.value &&
           glm::distance(position_of(entity), at) < kLairReachedCm;
  };
  if (distance_to(*nearest) < kLairReachedCm &&
      std::ranges::none_of(senses.state().entities, is_there))
    cleared_.insert(*nearest);
  return Goal{at};
}

}  // namespace gasworks::loadtest
