// What the player does.
#include "client/c/handle.h"

namespace gasworks::client {
namespace {

constexpr std::uint32_t kMaxChosen = 256;

int32_t command_by_name(gasworks_client* handle, bool (Client::*command)(std::string_view),
                        const char* name) {
  return with_client(handle, [&](Client& client) { return (client.*command)(text_of(name)); });
}

template <class Fill>
int32_t choose(gasworks_client* handle, const char* ability, Fill fill) {
  return with_client(handle, [&](Client& client) {
    TargetChoice choice;
    fill(choice);
    return client.choose_target(text_of(ability), choice);
  });
}

}  // namespace
}  // namespace gasworks::client

namespace sdk = gasworks::client;

void gasworks_set_move(gasworks_client* client, float x, float y) {
  sdk::with_client(client, [=](sdk::Client& inner) { inner.set_move(x, y); });
}

void gasworks_set_aim(gasworks_client* client, float yaw, float pitch) {
  sdk::with_client(client, [=](sdk::Client& inner) { inner.set_aim({yaw, pitch}); });
}

void gasworks_aim_at(gasworks_client* client, float x, float y, float z) {
  sdk::with_client(client, [=](sdk::Client& inner) {
    const sdk::Entity& self = inner.state().self;
    if (self.pawn >= inner.content().pawn_shapes.size()) return;
    sdk::Vector eyes = self.position;
    eyes.z += inner.content().pawn_shapes[self.pawn].in_stance(self.crouched).eye_height;
    inner.set_aim(sdk::aim_between(eyes, {x, y, z}));
  });
}

int32_t gasworks_press(gasworks_client* client, const char* input_tag) {
  return sdk::command_by_name(client, &sdk::Client::press, input_tag);
}

int32_t gasworks_release(gasworks_client* client, const char* input_tag) {
  return sdk::command_by_name(client, &sdk::Client::release, input_tag);
}

int32_t gasworks_activate(gasworks_client* client, const char* ability) {
  return sdk::command_by_name(client, &sdk::Client::activate, ability);
}

int32_t gasworks_cancel_ability(gasworks_client* client, const char* ability) {
  return sdk::command_by_name(client, &sdk::Client::cancel_ability, ability);
}

int32_t gasworks_confirm_targeting(gasworks_client* client) {
  return sdk::with_client(client, [](sdk::Client& inner) { return inner.confirm_targeting(); });
}

int32_t gasworks_cancel_targeting(gasworks_client* client) {
  return sdk::with_client(client, [](sdk::Client& inner) { return inner.cancel_targeting(); });
}

int32_t gasworks_choose_actors(gasworks_client* client, const char* ability,
                               const gasworks_entity_id* actors, uint32_t count) {
  if (count > sdk::kMaxChosen || (actors == nullptr && count > 0)) return 0;
  return sdk::choose(client, ability, [=](sdk::TargetChoice& choice) {
    choice.actors.emplace(actors, actors + count);
  });
}

int32_t gasworks_choose_location(gasworks_client* client, const char* ability, float x, float y,
                                 float z) {
  return sdk::choose(client, ability, [=](sdk::TargetChoice& choice) {
    choice.location = {x, y, z};
  });
}

int32_t gasworks_choose_enum(gasworks_client* client, const char* ability, const char* value) {
  return sdk::choose(client, ability,
                     [=](sdk::TargetChoice& choice) { choice.enum_value = sdk::text_of(value); });
}

int32_t gasworks_choose_slot(gasworks_client* client, const char* ability, uint32_t slot) {
  return sdk::choose(client, ability, [=](sdk::TargetChoice& choice) { choice.slot = slot; });
}

int32_t gasworks_choose_struct(gasworks_client* client, const char* ability,
                               const char* const* names, const double* values, uint32_t count) {
  if (count > sdk::kMaxChosen || ((names == nullptr || values == nullptr) && count > 0)) return 0;
  return sdk::choose(client, ability, [=](sdk::TargetChoice& choice) {
    for (uint32_t i = 0; i < count; ++i)
      choice.fields.push_back({std::string(sdk::text_of(names[i])), values[i]});
  });
}
