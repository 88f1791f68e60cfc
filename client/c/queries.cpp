// Reading names and the last update.
#include <array>

#include "client/c/handle.h"

namespace gasworks::client {
namespace {

const std::vector<std::string>* names_in(const Client& client, int32_t list) {
  static constexpr std::array kLists{&Content::tags,      &Content::attributes, &Content::effects,
                                     &Content::abilities, &Content::items,      &Content::montages,
                                     &Content::pawns};
  static_assert(kLists.size() == GASWORKS_NAMES_PAWNS + 1);
  return list >= 0 && list <= GASWORKS_NAMES_PAWNS ? &(client.content().*kLists[list]) : nullptr;
}

template <class Element>
const Element* hand_out(const std::vector<Element>* list, uint32_t* count) {
  if (count != nullptr) *count = list != nullptr ? static_cast<uint32_t>(list->size()) : 0;
  return list != nullptr ? list->data() : nullptr;
}

template <class Element>
const Element* const* hand_out(gasworks_client* handle, AbiList<Element> gasworks_client::*list,
                               uint32_t* count) {
  return hand_out(with_client(handle, [&](Client&) { return &(handle->*list).pointers; }), count);
}

template <class Number>
bool read_value(const Client& client, const std::vector<AttributeValue>& values,
                const char* attribute, Number* value) {
  const Id id = find_id(client.content().attributes, text_of(attribute));
  for (const AttributeValue& each : values) {
    if (each.attribute != id) continue;
    if (value != nullptr) *value = static_cast<Number>(each.value);
    return true;
  }
  return false;
}

template <class Number>
bool read_attribute(gasworks_client* handle, EntityId entity, const char* attribute,
                    Number* value) {
  return with_client(handle, [=](Client& client) {
    const Entity* found = find_entity(client.state(), entity);
    return found != nullptr && read_value(client, found->attributes, attribute, value);
  });
}

template <class Number>
bool read_item_attribute(gasworks_client* handle, uint32_t slot, const char* attribute,
                         Number* value) {
  return with_client(handle, [=](Client& client) {
    for (const InventorySlot& held : client.state().inventory) {
      if (held.slot == slot) return read_value(client, held.attributes, attribute, value);
    }
    return false;
  });
}

}  // namespace
}  // namespace gasworks::client

namespace sdk = gasworks::client;

const char* gasworks_get_name(gasworks_client* client, int32_t list, gasworks_id id) {
  return sdk::with_client(client, [=](sdk::Client& inner) {
    const auto* names = sdk::names_in(inner, list);
    return names != nullptr && id < names->size() ? (*names)[id].c_str() : nullptr;
  });
}

gasworks_id gasworks_find_id(gasworks_client* client, int32_t list, const char* name) {
  const auto* names =
      sdk::with_client(client, [=](sdk::Client& inner) { return sdk::names_in(inner, list); });
  return names != nullptr ? sdk::find_id(*names, sdk::text_of(name)) : GASWORKS_NO_ID;
}

int32_t gasworks_get_attribute(gasworks_client* client, gasworks_entity_id entity,
                               const char* attribute, float* value) {
  return sdk::read_attribute(client, entity, attribute, value);
}

int32_t gasworks_get_exact_attribute(gasworks_client* client, gasworks_entity_id entity,
                                     const char* attribute, double* value) {
  return sdk::read_attribute(client, entity, attribute, value);
}

int32_t gasworks_get_item_attribute(gasworks_client* client, uint32_t slot, const char* attribute,
                                    float* value) {
  return sdk::read_item_attribute(client, slot, attribute, value);
}

int32_t gasworks_get_exact_item_attribute(gasworks_client* client, uint32_t slot,
                                          const char* attribute, double* value) {
  return sdk::read_item_attribute(client, slot, attribute, value);
}

int32_t gasworks_has_tag(gasworks_client* client, gasworks_entity_id entity, const char* tag) {
  return sdk::with_client(client, [=](sdk::Client& inner) {
    const sdk::Entity* found = find_entity(inner.state(), entity);
    return found != nullptr && inner.has_tag(*found, sdk::text_of(tag));
  });
}

const gasworks_event* const* gasworks_get_events(gasworks_client* client, uint32_t* count) {
  return sdk::hand_out(client, &gasworks_client::events, count);
}

const gasworks_entity* const* gasworks_get_entities(gasworks_client* client, uint32_t* count) {
  return sdk::hand_out(client, &gasworks_client::entities, count);
}

const gasworks_ability* const* gasworks_get_abilities(gasworks_client* client, uint32_t* count) {
  return sdk::hand_out(client, &gasworks_client::abilities, count);
}

const gasworks_effect* const* gasworks_get_effects(gasworks_client* client, uint32_t* count) {
  return sdk::hand_out(client, &gasworks_client::effects, count);
}

const gasworks_item* const* gasworks_get_inventory(gasworks_client* client, uint32_t* count) {
  return sdk::hand_out(client, &gasworks_client::inventory, count);
}

const gasworks_target_preview* const* gasworks_get_targeting(gasworks_client* client,
                                                             uint32_t* count) {
  return sdk::hand_out(client, &gasworks_client::targeting, count);
}

const gasworks_player* const* gasworks_get_players(gasworks_client* client, uint32_t* count) {
  return sdk::hand_out(client, &gasworks_client::players, count);
}

const int32_t* gasworks_get_team_scores(gasworks_client* client, uint32_t* count) {
  return sdk::hand_out(
      sdk::with_client(client, [](sdk::Client& inner) { return &inner.state().team_scores; }),
      count);
}

const gasworks_match* gasworks_get_match(gasworks_client* client) {
  return sdk::with_client(
      client, [client](sdk::Client&) { return client->match ? &*client->match : nullptr; });
}
