#include "sim/builtins/common/direction.h"

#include <array>

#include "sim/rules/simulation.h"
#include "sim/rules/targeting/query.h"
#include "sim/rules/world/perception.h"

namespace gasworks::sim {
namespace {

constexpr std::array<std::string_view, 10> kMoveDirectionWords{
    "forward", "backward", "left", "right", "input", "aim", "target_data", "away", "toward", "hit"};

Vec3 level_direction_or(Vec2 along, Vec3 otherwise) {
  const float length = glm::length(along);
  return length > 1e-3F ? Vec3{along / length, 0} : otherwise;
}

// Any value that is not one of the four is forward.
MoveDirection direction_named(const Game& game, NameId value) {
  for (const MoveDirection direction :
       {MoveDirection::kBackward, MoveDirection::kLeft, MoveDirection::kRight}) {
    if (value == game.find_name(kMoveDirectionWords[static_cast<std::size_t>(direction)])) {
      return direction;
    }
  }
  return MoveDirection::kForward;
}

Vec3 direction_of_target_data(const AbilityContext& ability, const Actor& mover) {
  const Activation* activation = ability.activation();
  if (activation != nullptr && activation->target_data.kind == TargetDataKind::kEnum) {
    const NameId value = activation->target_data.value;
    return resolve_direction(ability, direction_named(ability.sim().game(), value), mover);
  }
  const Vec3 here = mover.body.position;
  return level_direction_or(Vec2(target_position(ability).value_or(here) - here),
                            forward_of(ability.owner().aim));
}

// Others are pushed from the owner, and the owner from whoever caused its event.
Vec3 direction_away(const AbilityContext& ability, const Actor& mover) {
  const Actor& owner = ability.owner();
  const Vec3 forward = forward_of(owner.aim);
  if (&mover != &owner) {
    return level_direction_or(Vec2(mover.body.position - owner.body.position), forward);
  }
  const Actor* instigator = ability.sim().find(ability.event().instigator);
  if (instigator == nullptr) return -forward;
  return level_direction_or(Vec2(owner.body.position - instigator->body.position), -forward);
}

// A hit's normal faces the blow or the blast.
Vec3 direction_of_hit(const AbilityContext& ability, const Actor& mover) {
  const Activation* activation = ability.activation();
  const Hit* hit = activation != nullptr
                       ? find_by(activation->target_data.hits, &Hit::actor, mover.id)
                       : nullptr;
  const EffectContext& cause = ability.event().context;
  if (hit == nullptr && cause.has_hit) hit = &cause.hit;
  if (hit == nullptr || hit->normal == Vec3{}) return direction_away(ability, mover);
  return -hit->normal;
}

}  // namespace

Parameter& describe_direction(Parameters& parameters, MoveDirection& direction) {
  constexpr Supplies kWays = supply::kAnyPlace | supply::kEnum;
  return parameters
      .add_choice("direction", &direction, kMoveDirectionWords,
                  "Which way: by the owner's facing, move input or aim, by the latest target data, "
                  "away from "
                  "or toward the cause, or along a hit.")
      .needing({direction == MoveDirection::kTargetData ? kWays : Supplies{}});
}

Vec3 resolve_direction(const AbilityContext& ability, MoveDirection direction, const Actor& mover) {
  const Actor& owner = ability.owner();
  switch (direction) {
    case MoveDirection::kForward:
      break;
    case MoveDirection::kBackward:
      return -forward_of(owner.aim);
    case MoveDirection::kLeft:
      return -right_of(owner.aim);
    case MoveDirection::kRight:
      return right_of(owner.aim);
    case MoveDirection::kInput:
      return level_direction_or(owner.move, forward_of(owner.aim));
    case MoveDirection::kAim:
      return direction_of(owner.aim);
    case MoveDirection::kTargetData:
      return direction_of_target_data(ability, mover);
    case MoveDirection::kAway:
      return direction_away(ability, mover);
    case MoveDirection::kToward:
      return -direction_away(ability, mover);
    case MoveDirection::kHit:
      return direction_of_hit(ability, mover);
  }
  return forward_of(owner.aim);
}

const Actor* known_target(const AbilityContext& ability) {
  const Activation* activation = ability.activation();
  if (activation == nullptr || activation->target_data.kind == TargetDataKind::kLocation)
    return nullptr;
  for (const Hit& hit : activation->target_data.hits) {
    const Actor* actor = ability.sim().find(hit.actor);
    if (actor == nullptr || knows_of(ability.sim(), ability.owner(), hit.actor)) return actor;
  }
  return nullptr;
}

std::optional<Vec3> target_position(const AbilityContext& ability) {
  if (const Actor* actor = known_target(ability)) return actor->body.position;
  const Activation* activation = ability.activation();
  if (activation == nullptr) return std::nullopt;
  const TargetData& data = activation->target_data;
  const bool is_hidden = data.kind != TargetDataKind::kLocation && !data.hits.empty() &&
                         ability.sim().find(data.hits.front().actor) != nullptr;
  return is_hidden ? std::nullopt : location_in(data);
}

}  // namespace gasworks::sim
