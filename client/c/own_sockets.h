// The transport of a game that brings its own sockets: queues between it and the client.
#pragma once

#include <deque>
#include <string>
#include <string_view>

#include "client/c/gasworks.h"
#include "client/cpp/transport.h"

namespace gasworks::client {

class OwnSockets final : public Transport {
 public:
  // The client's side.
  void open() override;
  void send(std::string_view message) override;
  Received receive(std::string& bytes) override;
  void close() override;
  void open_datagrams(const DatagramOffer& offer) override;
  void send_datagram(std::string_view datagram) override;
  bool receive_datagram(std::string& datagram) override;

  // The game's side.
  const gasworks_output* next_output();
  void feed(Received kind, std::string_view bytes);
  void feed_datagram(std::string_view datagram);

 private:
  struct Output {
    int32_t kind = 0;
    std::string bytes;
    uint32_t port = 0;
  };

  struct Input {
    Received kind = Received::kMessage;
    std::string bytes;
  };

  enum class Stream : std::uint8_t { kClosed, kAskedFor, kOpen, kEnded };

  void start_over(Stream stream, int32_t output);

  // Until the game has been told to open it, what it feeds is of an earlier stream.
  Stream stream_ = Stream::kClosed;
  std::deque<Output> outputs_;
  std::deque<Input> inputs_;
  std::deque<std::string> datagrams_;
  Output handed_out_;
  gasworks_output shown_{};
};

}  // namespace gasworks::client
