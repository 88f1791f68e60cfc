// Takes a server's news once each and in order, however it comes.
#pragma once

#include <cstdint>
#include <map>
#include <utility>

#include "sim/core/time.h"
#include "wire/messages/game.h"
#include "wire/problem.h"

namespace gasworks::client {

class NewsReader {
 public:
  // Replaces `told` with all the news that this packet brings, or that waited for what it brings.
  [[nodiscard]] wire::Problem read(const msg::ServerPacket& packet, msg::Update& told);

 private:
  std::uint32_t taken_ = 0;
  // By number, each with its tick.
  std::map<std::uint32_t, std::pair<sim::Tick, msg::Update>> out_of_turn_;
};

}  // namespace gasworks::client
