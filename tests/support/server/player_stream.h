// A player's stream of raw messages, over either transport.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "tests/support/server/test_server.h"

namespace gasworks::test {

enum class Transport : std::uint8_t { kGrpc, kWebSocket };

// Reads only when asked to. Destroying it drops the connection without a word.
class PlayerStream {
 public:
  virtual ~PlayerStream() = default;

  // False once the stream has ended.
  virtual bool write(const std::string& message) = 0;
  // Nothing at its end. Both throw after kPatience.
  virtual std::optional<std::string> read() = 0;
};

std::unique_ptr<PlayerStream> open_stream(const TestServer& server, Transport transport);

struct UnaryReply {
  int status = 0;  // A grpc::StatusCode.
  std::string message;
};

// Calls a method such as "/grpc.health.v1.Health/Check", and gives the first message of its answer.
UnaryReply call_grpc(const TestServer& server, int port, const std::string& method,
                     const std::string& request, const std::string& bearer_token = "");

}  // namespace gasworks::test
