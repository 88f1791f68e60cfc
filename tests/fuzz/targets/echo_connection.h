// The server's end of one connection, on a socket pair and with no thread. Its streams echo each
// message, and obey its first letter: (a)dmit, write a (l)ong reply, (f)inish, or abort (x).
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "net/server/socket.h"

namespace gasworks::fuzz {

class EchoConnection final : net::SocketOwner {
 public:
  enum class Speaks : std::uint8_t { kGrpc, kWeb };
  static constexpr std::string_view kGrpcPath = "/Echo";

  explicit EchoConnection(Speaks speaks);
  EchoConnection(const EchoConnection&) = delete;
  EchoConnection& operator=(const EchoConnection&) = delete;
  ~EchoConnection();

  // As the client.
  void send(std::string_view bytes);
  void take_output();

  // As the port.
  void pass(std::uint64_t milliseconds);
  void shut_down();
  // Checks what net::StreamHandler is promised. Returns how many messages and pages were answered.
  std::size_t close();

 private:
  class Echo;

  void post(std::function<void()> task) override { tasks_.push_back(std::move(task)); }
  void wake(net::Socket& /*socket*/) override {}
  void report_exception() noexcept override { threw_ = true; }
  void serve();

  std::array<int, 2> ends_{};
  std::vector<std::function<void()>> tasks_;
  std::vector<std::shared_ptr<Echo>> streams_;
  std::size_t answered_ = 0;
  bool threw_ = false;
  net::Clock::duration passed_{};
  std::shared_ptr<net::Socket> socket_;
};

}  // namespace gasworks::fuzz
