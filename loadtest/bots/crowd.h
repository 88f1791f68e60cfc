// What the bots of a run have in common.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "client/cpp/transport.h"
#include "loadtest/report/plan.h"
#include "loadtest/report/tally.h"

namespace gasworks::loadtest {

struct Crowd {
  Plan plan;
  client::Clock clock;
  // Makes a transport for the bot of this number.
  std::function<std::unique_ptr<client::Transport>(int bot)> connect;
  // Told of kills and results, in a line each. May be empty.
  std::function<void(const std::string& line)> narrate;
  std::shared_ptr<client::ContentCache> cache = client::make_content_cache();
  Tally tally;
  bool anyone_has_joined = false;
};

}  // namespace gasworks::loadtest
