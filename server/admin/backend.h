// What admin calls act on.
#pragma once

#include <functional>
#include <memory>

#include "server/ops/log.h"

namespace gasworks::lobby {
class Lobby;
}
namespace gasworks::sim {
class Game;
}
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
  std::function<std::shared_ptr<const sim::Game>()> load_game;
  ops::Log log;
};

}  // namespace gasworks::admin
