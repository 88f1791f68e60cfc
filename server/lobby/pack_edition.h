// A pack as it was loaded: its rules, and how its names map to those in profiles.
#pragma once

#include <memory>

#include "server/store/redirects.h"

namespace gasworks::sim {
class Game;
}

namespace gasworks::lobby {

struct PackEdition {
  std::shared_ptr<const sim::Game> game;
  std::shared_ptr<const store::Redirects> redirects = std::make_shared<const store::Redirects>();
};

}  // namespace gasworks::lobby
