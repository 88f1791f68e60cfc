// A transport that holds another's messages back, to simulate latency, jitter and stalls.
#pragma once

#include <deque>
#include <memory>
#include <random>
#include <string>

#include "client/cpp/options.h"
#include "client/cpp/transport.h"

namespace gasworks::client {

inline bool is_ideal(const NetworkConditions& conditions) {
  return conditions.latency <= Duration{} && conditions.jitter <= Duration{} &&
         conditions.stall <= Duration{};
}

// It has no thread: messages move when it is called, so delays are rounded up to the next call.
class SimulatedNetwork final : public Transport {
 public:
  SimulatedNetwork(std::unique_ptr<Transport> inner, const NetworkConditions& conditions,
                   Clock clock);

  void open() override;
  void send(std::string_view message) override;
  Received receive(std::string& bytes) override;
  void close() override;

  // Sends what is due, and starts the delay of what has arrived.
  void pump();

 private:
  struct Held {
    Duration due;
    std::string bytes;
    Received kind = Received::kMessage;
  };

  Duration arrival_time(Duration now);
  Duration draw(Duration least, Duration most);

  std::unique_ptr<Transport> inner_;
  NetworkConditions conditions_;
  Clock clock_;
  std::mt19937_64 random_;
  Duration stall_starts_;
  // A message waits for those before it, whatever its own time.
  std::deque<Held> outgoing_;
  std::deque<Held> incoming_;
};

}  // namespace gasworks::client
