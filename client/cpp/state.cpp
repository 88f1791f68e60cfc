#include "client/cpp/state.h"

#include <algorithm>

namespace gasworks::client {

std::optional<double> find_attribute(const Entity& entity, Id attribute) {
  const auto found = std::ranges::find(entity.attributes, attribute, &AttributeValue::attribute);
  if (found == entity.attributes.end()) return std::nullopt;
  return found->value;
}

const Entity* find_entity(const State& state, EntityId id) {
  if (id != 0 && id == state.self.id) return &state.self;
  const auto found = std::ranges::lower_bound(state.entities, id, {}, &Entity::id);
  return found != state.entities.end() && found->id == id ? &*found : nullptr;
}

}  // namespace gasworks::client
