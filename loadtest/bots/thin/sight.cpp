#include "loadtest/bots/thin/sight.h"

#include <algorithm>

#include "wire/messages/game.h"
#include "wire/messages/proto_reader.h"

namespace gasworks::loadtest {
namespace {

auto place_among(auto& actors, client::EntityId entity) {
  return std::ranges::lower_bound(actors, entity, {}, &Glimpse::id);
}

}  // namespace

Sight::Sight(client::EntityId self, std::uint32_t team, const client::Content& content)
    : self_(self), team_(team) {
  for (client::Id tag = 0; tag < content.tags.size(); ++tag) {
    const std::string& name = content.tags[tag];
    if (name == "State.Dead" || name.starts_with("State.Dead.")) dead_tags_.push_back(tag);
  }
}

void Sight::apply(std::string_view encoded_entity) {
  client::EntityId id = 0;
  auto actor = actors_.end();
  const auto is_known = [&] { return actor != actors_.end() && actor->id == id; };
  sim::Vec3 step{};
  std::string_view appearance;
  bool jumped = false;
  int dead_tags = 0;
  for (wire::ProtoReader field(encoded_entity); field.next();) {
    const auto count_dead_tags = [&](int sign) {
      field.for_each_id([&](client::Id tag) {
        dead_tags += sign * static_cast<int>(std::ranges::count(dead_tags_, tag));
      });
    };
    switch (field.number()) {
      case msg::Entity::kIdFieldNumber:
        id = field.id();
        actor = place_among(actors_, id);
        if (is_known() && actor->is_friend) return;
        break;
      case msg::Entity::kDxFieldNumber:
        step.x = static_cast<float>(field.sint());
        break;
      case msg::Entity::kDyFieldNumber:
        step.y = static_cast<float>(field.sint());
        break;
      case msg::Entity::kDzFieldNumber:
        step.z = static_cast<float>(field.sint());
        break;
      case msg::Entity::kAppearanceFieldNumber:
        appearance = field.bytes();
        [[fallthrough]];
      case msg::Entity::kTeleportedFieldNumber:
        jumped = true;
        break;
      case msg::Entity::kTagsAddedFieldNumber:
        count_dead_tags(1);
        break;
      case msg::Entity::kTagsRemovedFieldNumber:
        count_dead_tags(-1);
        break;
      default:
        break;
    }
  }

  if (!appearance.empty()) {
    appear(id, appearance);
    actor = place_among(actors_, id);
  }
  if (!is_known()) return;
  actor->position += step;
  actor->step = jumped ? sim::Vec3{} : step;
  actor->dead_tags += dead_tags;
  actor->mentioned_in = update_;
}

void Sight::appear(client::EntityId entity, std::string_view encoded_appearance) {
  Glimpse fresh{.id = entity};
  bool is_actor = false;
  std::uint32_t team = 0;
  for (wire::ProtoReader field(encoded_appearance); field.next();) {
    const int number = field.number();
    if (number == msg::Appearance::kKindFieldNumber)
      is_actor = field.id() == msg::ENTITY_KIND_ACTOR;
    if (number == msg::Appearance::kTeamFieldNumber) team = field.id();
    if (number == msg::Appearance::kPawnFieldNumber) fresh.pawn = field.id();
  }
  if (!is_actor) return;
  fresh.is_friend = entity != self_ && team != 0 && team == team_;
  const auto place = place_among(actors_, entity);
  if (place != actors_.end() && place->id == entity) {
    *place = fresh;
  } else {
    actors_.insert(place, fresh);
  }
}

// Removals come first, so one that this update also mentions has come back.
void Sight::remove(client::EntityId entity) {
  const auto actor = place_among(actors_, entity);
  if (actor != actors_.end() && actor->id == entity && actor->mentioned_in != update_) {
    actors_.erase(actor);
  }
}

const Glimpse* Sight::find(client::EntityId entity) const {
  const auto actor = place_among(actors_, entity);
  return actor != actors_.end() && actor->id == entity ? &*actor : nullptr;
}

client::EntityId Sight::nearest_enemy() const {
  const Glimpse* own = self();
  if (own == nullptr) return 0;
  client::EntityId nearest = 0;
  float least = 0;
  for (const Glimpse& actor : actors_) {
    if (&actor == own || actor.is_friend || actor.dead_tags > 0) continue;
    const float cost =
        glm::distance(own->position, actor.position) + (actor.pawn == own->pawn ? 0.0F : 1e5F);
    if (nearest != 0 && cost >= least) continue;
    nearest = actor.id;
    least = cost;
  }
  return nearest;
}

sim::Vec3 Sight::foresee(const Glimpse& actor, float ticks) const {
  return actor.mentioned_in == update_ ? actor.position + actor.step * ticks : actor.position;
}

}  // namespace gasworks::loadtest
