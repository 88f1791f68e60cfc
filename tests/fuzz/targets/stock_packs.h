// The packs that the message targets play.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "server/match/match_content.h"
#include "sim/builtins/builtin_registry.h"
#include "wire/messages/content.h"

namespace gasworks::fuzz {

const sim::Registry& stock_registry();

struct StockPack {
  std::string name;
  std::shared_ptr<const match::MatchContent> content;
  msg::Content message;
};

// Between them they use every kind of target data.
const std::vector<StockPack>& stock_packs();

}  // namespace gasworks::fuzz
