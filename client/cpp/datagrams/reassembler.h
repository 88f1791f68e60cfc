// Turns each of a server's packets into the Update that a stream would have carried: the change
// since the one before.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "client/cpp/datagrams/entity_versions.h"
#include "client/cpp/datagrams/news_reader.h"
#include "wire/delta.h"

namespace gasworks::client {

class Reassembler {
 public:
  explicit Reassembler(int tick_rate) : entities_(tick_rate) {}

  // Not if it has been overtaken, or builds on one that is still in the stream.
  bool can_apply(const msg::ServerPacket& packet) const {
    return packet.update().tick() > tick_ && packet.follows() <= tick_;
  }

  // Replaces `response` with an encoded PlayResponse. After a problem, this is of no further use.
  [[nodiscard]] wire::Problem apply(const msg::ServerPacket& packet, std::string& response);

  // For ClientPacket.
  sim::Tick ack_tick() const { return tick_; }
  std::uint32_t ack_bits() const { return earlier_; }
  std::uint32_t loss_percent() const { return loss_percent_; }

 private:
  wire::Problem apply_own(const msg::Update& update, sim::Tick baseline, wire::ProtoWriter out);
  wire::Problem apply_slice(const msg::Update& update, sim::Tick baseline, wire::ProtoWriter out);

  sim::Tick tick_ = 0;
  std::uint32_t earlier_ = 0;
  std::uint32_t loss_percent_ = 0;

  EntityVersions entities_;
  NewsReader news_;
  // Null for nothing yet.
  wire::Versions<std::shared_ptr<const wire::OwnView>> owns_;
  wire::Versions<wire::SliceImage> slices_;

  // Kept for their memory.
  msg::Update told_;
  wire::OwnState own_before_;
  wire::OwnState own_after_;
  wire::SliceImage slice_;
  std::string delta_;
};

}  // namespace gasworks::client
