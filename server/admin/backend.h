// What admin calls act on.
#pragma once

#include <functional>

#include "server/ops/log.h"

namespace gasworks::lobby {
class Lobby;
struct PackEdition;
}  // namespace gasworks::lobby
namespace gasworks::store {
class Store;
}

namespace gasworks::admin {

class EventFeed;

// All of it must outlive the service.
struct Backend {
  lobby::Lobby* lobby = nullptr;
  store::Store* store = nullptr;
  const EventFeed* events = nullptr;
  // Reads the pack from disk again. Throws an exception whose message lists what is wrong with it.
  std::function<lobby::PackEdition()> load_pack;
  ops::Log log;
};

}  // namespace gasworks::admin
