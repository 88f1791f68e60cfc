// What an exception on a port's thread takes with it: one stream or one connection.
#include "net/server/port.h"

#include <gmock/gmock.h>

#include <stdexcept>
#include <utility>

#include "net/server/grpc/grpc_service.h"
#include "net/server/web/web_service.h"
#include "tests/support/server/test_socket.h"

namespace gasworks::net {
namespace {

using namespace std::string_literals;
using test::TestSocket;

// Echoes each message, and throws where the message says.
class Thrower final : public StreamHandler {
 public:
  Thrower(Socket& socket, Stream& stream) : socket_(socket), stream_(stream) {}

  void on_message(std::string_view message) override {
    place_ = message;
    throw_if("message");
    if (place_ == "task") socket_.later([] { throw std::runtime_error("thrown in task"); });
    if (place_ == "anything") throw 7;
    if (place_ == "gone") stream_.abort();
    if (place_ == "hello") stream_.write(message);
  }
  void on_input_ended(InputEnd /*cause*/) override { throw std::runtime_error("thrown in ending"); }
  void check_time(Clock::time_point /*now*/) override { throw_if("timer"); }
  void on_gone() override { throw_if("gone"); }

 private:
  void throw_if(const std::string& place) const {
    if (place_ == place) throw std::runtime_error("thrown in " + place);
  }

  Socket& socket_;
  Stream& stream_;
  std::string place_;
};

std::shared_ptr<StreamHandler> open_thrower(Socket& socket, Stream& stream) {
  return std::make_shared<Thrower>(socket, stream);
}

std::shared_ptr<StreamHandler> fail_to_open(Socket& /*socket*/, Stream& /*stream*/) {
  throw std::runtime_error("thrown in opening");
}

class PortExceptions : public testing::Test {
 protected:
  int listen(Service service) {
    port_ =
        std::make_unique<Port>(ListenOptions{{"127.0.0.1", 0}}, PortLimits{}, std::move(service),
                               "test", [this](Severity severity, const std::string& line) {
                                 if (severity == Severity::kError) errors_ += line + "\n";
                               });
    return port_->number();
  }

  void stop_and_expect_in_log(std::initializer_list<std::string> causes) {
    port_.reset();
    for (const std::string& cause : causes) {
      EXPECT_THAT(errors_,
                  testing::HasSubstr("test port: dropped a client after an exception: " + cause));
    }
  }

 private:
  std::string errors_;
  std::unique_ptr<Port> port_;
};

std::string websocket_frame(const std::string& payload, char first = '\x82') {
  return std::string{first, static_cast<char>(0x80 | payload.size())} + "\0\0\0\0"s + payload;
}

void expect_hang_up(TestSocket& socket) { EXPECT_LT(socket.read(4096).size(), 4096U); }

TEST_F(PortExceptions, OneFromAWebSocketOrAPageEndsThatConnectionAlone) {
  const int port = listen(
      web_service({.page = [](const PageRequest&,
                              const PageReply&) { throw std::runtime_error("thrown in page"); },
                   .websockets = {{"/play", open_thrower}}}));
  TestSocket bystander(port);
  ASSERT_EQ(test::upgrade_to_websocket(bystander, "localhost", ""), 101);

  for (const std::string& frame :
       {websocket_frame("message"), websocket_frame("task"), websocket_frame("anything"),
        websocket_frame("timer"), websocket_frame("gone"), websocket_frame("text", '\x81')}) {
    TestSocket victim(port);
    ASSERT_EQ(test::upgrade_to_websocket(victim, "localhost", ""), 101);
    victim.write(frame);
    expect_hang_up(victim);
  }
  TestSocket reader(port);
  reader.write("GET / HTTP/1.1\r\n\r\n");
  expect_hang_up(reader);

  bystander.write(websocket_frame("hello"));
  EXPECT_EQ(bystander.read(7), "\x82\x05hello");
  stop_and_expect_in_log({"thrown in message", "thrown in task", "its type is unknown",
                          "thrown in timer", "thrown in gone", "thrown in ending",
                          "thrown in page"});
}

TEST_F(PortExceptions, OneFromANewConnectionLeavesThePortAccepting) {
  const Service pages =
      web_service({[](const PageRequest&, const PageReply& reply) { reply({}); }});
  const int port = listen({pages.alpn, [pages, first = true](Socket& socket) mutable {
                             if (std::exchange(first, false)) throw std::bad_alloc();
                             return pages.protocol(socket);
                           }});
  TestSocket victim(port);
  expect_hang_up(victim);
  EXPECT_EQ(test::http_get(port, "/").status, 200);
  stop_and_expect_in_log({"std::bad_alloc"});
}

enum FrameType : char { kData = 0, kHeaders = 1, kReset = 3, kSettings = 4 };
constexpr char kEndStream = 1;
constexpr char kEndHeaders = 4;

// Streams and sizes here all fit in a byte.
std::string http2_frame(FrameType type, char flags, char stream, const std::string& payload) {
  return std::string{0, 0, static_cast<char>(payload.size()), type, flags, 0, 0, 0, stream} +
         payload;
}

std::string call(char stream, const std::string& path, const std::string& message, char flags = 0) {
  const auto sized = [](const std::string& text) { return static_cast<char>(text.size()) + text; };
  const std::string post_over_http = "\x83\x86";
  return http2_frame(kHeaders, kEndHeaders, stream,
                     post_over_http + '\0' + sized(":path") + sized(path) + '\0' +
                         sized("content-type") + sized("application/grpc")) +
         http2_frame(kData, flags, stream, "\0\0\0\0"s + sized(message));
}

// Skips all others, and returns its payload.
std::string await_frame(TestSocket& socket, FrameType type, char stream) {
  for (std::string head; (head = socket.read(9)).size() == 9;) {
    std::string payload = socket.read(static_cast<unsigned char>(head[2]));
    if (head[3] == type && head[8] == stream) return payload;
  }
  throw std::runtime_error("the connection has ended");
}

TEST_F(PortExceptions, OneFromAGrpcCallSparesTheOthersOnItsConnection) {
  TestSocket proxy(listen(grpc_service({{"/Throw", open_thrower}, {"/Fail", fail_to_open}})));
  proxy.write("PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n" + http2_frame(kSettings, 0, 0, "") +
              call(1, "/Throw", "bystander"));
  const auto expect_reset = [&](char stream, const std::string& frames) {
    proxy.write(frames);
    await_frame(proxy, kReset, stream);
  };
  expect_reset(3, call(3, "/Fail", ""));
  expect_reset(5, call(5, "/Throw", "message"));
  expect_reset(7, call(7, "/Throw", "timer"));
  expect_reset(9, call(9, "/Throw", "gone"));
  expect_reset(11, call(11, "/Throw", "", kEndStream));

  const std::string hello = "\0\0\0\0\5hello"s;
  proxy.write(http2_frame(kData, 0, 1, hello));
  EXPECT_EQ(await_frame(proxy, kData, 1), hello);
  stop_and_expect_in_log({"thrown in opening", "thrown in message", "thrown in timer",
                          "thrown in gone", "thrown in ending"});
}

}  // namespace
}  // namespace gasworks::net
