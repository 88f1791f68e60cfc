// What the bots of a run have in common.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <utility>

#include "client/cpp/transport.h"
#include "loadtest/report/plan.h"
#include "loadtest/report/tally.h"

namespace gasworks::nav {
class Mesh;
}

namespace gasworks::loadtest {

struct Crowd {
  Plan plan;
  client::Clock clock;
  // Makes a transport for the bot of this number.
  std::function<std::unique_ptr<client::Transport>(int bot)> connect;
  // Told of kills and results, in a line each. May be empty.
  std::function<void(const std::string& line)> narrate;
  std::shared_ptr<client::ContentCache> cache = client::make_content_cache();
  // By the content's hash and the pawn.
  std::map<std::pair<std::string, client::Id>, std::shared_ptr<const nav::Mesh>> meshes;
  Tally tally;
  bool anyone_has_joined = false;
};

}  // namespace gasworks::loadtest
