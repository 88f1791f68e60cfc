// What stands behind a gasworks_client*, and the fence that keeps exceptions on this side.
#pragma once

#include <exception>
#include <optional>
#include <string_view>
#include <vector>

#include "client/c/gasworks.h"
#include "client/cpp/client.h"

namespace gasworks::client {

// Callers step through the pointers, so a later release may make the elements longer.
template <class Element>
struct AbiList {
  std::vector<Element> elements;
  std::vector<const Element*> pointers;

  void point_at_elements() {
    pointers.clear();
    for (const Element& element : elements) pointers.push_back(&element);
  }
};

}  // namespace gasworks::client

struct gasworks_client {
  // Empty only if making it was the fault.
  std::optional<gasworks::client::Client> client;
  bool faulted = false;
  gasworks::client::Closure fault{"fault", "", false};

  // The last update, in the ABI's layout.
  gasworks::client::AbiList<gasworks_event> events;
  gasworks::client::AbiList<gasworks_entity> entities;
  gasworks::client::AbiList<gasworks_ability> abilities;
  gasworks::client::AbiList<gasworks_effect> effects;
  gasworks::client::AbiList<gasworks_item> inventory;
  gasworks::client::AbiList<gasworks_target_preview> targeting;
  gasworks::client::AbiList<gasworks_player> players;
  // Empty until there is something to show.
  std::optional<gasworks_match> match;
  gasworks_closure closure{};
};

namespace gasworks::client {

inline std::string_view text_of(const char* text) { return text != nullptr ? text : ""; }

// Zero, or null, if there is no client. An exception closes it for good.
template <class Call>
auto guarded(gasworks_client* handle, Call call) noexcept -> decltype(call(*handle->client)) {
  using Result = decltype(call(*handle->client));
  if (handle == nullptr || handle->faulted) return Result();
  try {
    return call(*handle->client);
  } catch (const std::exception& error) {
    handle->faulted = true;
    handle->fault.message = error.what();
    return Result();
  }
}

// Refills the handle's lists.
void show_update(gasworks_client& handle, const Client& client, std::span<const Event> events);

}  // namespace gasworks::client
