// What a stranger reaches first: HTTP/2 with gRPC's framing, and HTTP/1.1 with WebSocket's.
#include <boost/endian/conversion.hpp>
#include <string>

#include "tests/fuzz/targets/echo_connection.h"
#include "tests/fuzz/targets/script.h"
#include "tests/fuzz/targets/target.h"

namespace gasworks::fuzz {
namespace {

enum TransportStep : std::uint8_t {
  kGrpcBytes = 1,
  // A frame without its length, which is put before it.
  kHttp2Frame,
  kWebBytes,
  // A frame's first byte and its payload.
  kWebSocketFrame,
  kTakeOutput,
  kPassMilliseconds,
  kShutDown,
};

enum Http2Type : char { kData = 0, kHeaders = 1, kSettings = 4, kPing = 6, kWindowUpdate = 8 };
constexpr char kEndStreamFlag = 1;
constexpr char kEndHeadersFlag = 4;

template <std::size_t kBytes>
std::string big_endian(std::uint64_t number) {
  std::string bytes(kBytes, '\0');
  boost::endian::endian_store<std::uint64_t, kBytes, boost::endian::order::big>(
      reinterpret_cast<unsigned char*>(bytes.data()), number);
  return bytes;
}

std::string with_http2_length(const std::string& frame) {
  constexpr std::size_t kTypeFlagsAndStreamBytes = 6;
  if (frame.size() < kTypeFlagsAndStreamBytes) return {};
  return big_endian<3>(frame.size() - kTypeFlagsAndStreamBytes) + frame;
}

// Masked, as a client's must be, with a key of zeros.
std::string with_websocket_length(const std::string& frame) {
  if (frame.empty()) return {};
  const std::size_t size = frame.size() - 1;
  const std::string length = size < 126 ? big_endian<1>(0x80 + size) : "\xFE" + big_endian<2>(size);
  return frame[0] + length + big_endian<4>(0) + frame.substr(1);
}

std::string run_transports(std::string_view input) {
  EchoConnection grpc(EchoConnection::Speaks::kGrpc);
  EchoConnection web(EchoConnection::Speaks::kWeb);
  for (const ScriptStep& step : parse_script(input)) {
    if (step.kind == kGrpcBytes) grpc.send(step.bytes);
    if (step.kind == kHttp2Frame) grpc.send(with_http2_length(step.bytes));
    if (step.kind == kWebBytes) web.send(step.bytes);
    if (step.kind == kWebSocketFrame) web.send(with_websocket_length(step.bytes));
    for (EchoConnection* connection : {&grpc, &web}) {
      if (step.kind == kTakeOutput) connection->take_output();
      if (step.kind == kPassMilliseconds) connection->pass(step.number % 100'000);
      if (step.kind == kShutDown) connection->shut_down();
    }
  }
  const std::size_t answered = grpc.close() + web.close();
  return answered > 0 ? "" : "no message and no request for a page got through";
}

std::string grpc_seed(std::string_view messages) {
  std::string script;
  const auto frame = [&](Http2Type type, char flags, int stream, const std::string& payload) {
    add_step(script, kHttp2Frame, std::string{type, flags} + big_endian<4>(stream) + payload);
  };
  const auto literal = [](const std::string& name, const std::string& value) {
    return big_endian<2>(name.size()) + name + big_endian<1>(value.size()) + value;
  };
  add_step(script, kGrpcBytes, "PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n");
  frame(kSettings, 0, 0, big_endian<2>(4) + big_endian<4>(20'000));
  for (const int stream : {1, 3}) {
    frame(kHeaders, kEndHeadersFlag, stream,
          literal(":method", "POST") + literal(":scheme", "http") +
              literal(":path", std::string(EchoConnection::kGrpcPath)) +
              literal(":authority", "localhost") + literal("content-type", "application/grpc"));
    for (const char order : messages) {
      frame(kData, 0, stream, big_endian<5>(4) + order);
      frame(kData, 0, stream, "end");
    }
    add_step(script, kTakeOutput, 0);
    frame(kWindowUpdate, 0, stream, big_endian<4>(70'000));
  }
  frame(kPing, 0, 0, "12345678");
  frame(kData, kEndStreamFlag, 1, "");
  add_step(script, kPassMilliseconds, 250);
  add_step(script, kShutDown, 0);
  return script;
}

std::string websocket_seed(std::string_view messages) {
  std::string script;
  add_step(script, kWebBytes, "GET /play HTTP/1.1\r\nHost: [::1]:7778\r\n");
  add_step(script, kWebBytes,
           "Origin: http://[::1]:7778\r\nConnection: keep-alive, Upgrade\r\nUpgrade: websocket\r\n"
           "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n");
  for (const char order : messages) {
    add_step(script, kWebSocketFrame, std::string{'\x02', order});
    add_step(script, kWebSocketFrame, "\x89ping");
    add_step(script, kWebSocketFrame, "\x80last part");
    add_step(script, kTakeOutput, 0);
  }
  add_step(script, kPassMilliseconds, 250);
  add_step(script, kWebSocketFrame, "\x88\x03\xE8");
  return script;
}

std::vector<Input> transport_seeds() {
  std::vector<Input> seeds{{"page", ""}};
  add_step(seeds[0].bytes, kWebBytes,
           "GET /inspect?match=a HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer a\r\n\r\n");
  for (const std::string messages : {"ae", "alle", "ef", "ax"}) {
    seeds.push_back({"grpc-" + messages, grpc_seed(messages)});
    seeds.push_back({"websocket-" + messages, websocket_seed(messages)});
  }
  return seeds;
}

}  // namespace

const Target kTransports{"transports", Target::Form::kScript, run_transports, transport_seeds};

}  // namespace gasworks::fuzz
