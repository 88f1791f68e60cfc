// What admin calls act on.
#pragma once

#include <functional>
#include <memory>

#include "server/ops/log.h"

namespace gasworks::lobby {
class Lobby;
}
namespace gasworks::sim {
struct Pack;
}
namespace gasworks::store {
class Store;
}

namespace gasworks::admin {

struct Backend {
  lobby::Lobby* lobby = nullptr;
  store::Store* store = nullptr;
  std::shared_ptr<const sim::Pack> pack;  // The one that the lobby was given.
  // Reads the pack from disk again. Throws an exception whose message lists what is wrong with it.
  std::function<std::shared_ptr<const sim::Pack>()> load_pack;
  ops::Log log;
};

}  // namespace gasworks::admin
