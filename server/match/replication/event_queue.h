// What one client must be told of, once and in order, however long it has to wait.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "server/model/reports.h"
#include "sim/core/list.h"
#include "sim/state/events.h"
#include "wire/messages/proto_writer.h"

namespace gasworks::match {

// Room for the kills of a busy tick.
inline constexpr std::size_t kUsualKillsBytes = 256;

class EventQueue {
 public:
  EventQueue() { encoded_.reserve(kUsualKillsBytes); }

  void add(sim::Tick tick, const sim::ActivationVerdict& verdict);
  void add(sim::Tick tick, const sim::TargetDataVerdict& verdict);
  // Encoded fields of an Update that hold `count` events, such as kills.
  void add(std::string_view fields, std::size_t count = 1);

  std::size_t size() const { return verdicts_.size() + target_verdicts_.size() + encoded_count_; }
  // Writes them all, and empties the queue.
  void drain(wire::ProtoWriter out, sim::Tick now);

 private:
  template <class Verdict>
  struct Dated {
    sim::Tick tick = 0;
    Verdict verdict;
  };

  sim::List<Dated<sim::ActivationVerdict>, 8> verdicts_;
  sim::List<Dated<sim::TargetDataVerdict>, 4> target_verdicts_;
  std::string encoded_;
  std::size_t encoded_count_ = 0;
};

// Events for every client's queue.
void write_kill(wire::ProtoWriter out, std::uint32_t victim, std::uint32_t killer);
std::string encode_departure(std::uint32_t entity);
std::string encode_draining(sim::Time deadline);
std::string encode_match_result(msg::EndReason reason, std::uint32_t winning_team,
                                std::uint32_t winner);

}  // namespace gasworks::match
