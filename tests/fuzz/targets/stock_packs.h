// The packs that the message targets play.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "gasworks/v1/content.pb.h"
#include "server/match/match_content.h"
#include "sim/builtins/builtin_registry.h"

namespace gasworks::fuzz {

const sim::Registry& stock_registry();

struct StockPack {
  std::string name;
  std::shared_ptr<const match::MatchContent> content;
  v1::Content message;
};

// Between them they use every kind of target data.
const std::vector<StockPack>& stock_packs();

}  // namespace gasworks::fuzz
