// The client's side against the server's, on loopback.
#include "net/client/client_connection.h"

#include <gmock/gmock.h>

#include <tuple>

#include "net/server/grpc/grpc_service.h"
#include "net/server/web/web_service.h"
#include "tests/support/server/process.h"

namespace gasworks::net {
namespace {

using testing::HasSubstr;

// More than any window or buffer on the way.
constexpr std::size_t kLargeBytes = 9 << 20;

class Echo final : public StreamHandler {
 public:
  explicit Echo(Stream& stream) : stream_(stream) {}

  void on_message(std::string_view message) override {
    stream_.admit();
    stream_.write(message);
    if (message == "last") stream_.finish(Status::kOk);
  }
  void on_input_ended(InputEnd /*cause*/) override {}
  void check_time(Clock::time_point /*now*/) override {}
  void on_gone() override {}

 private:
  Stream& stream_;
};

TlsIdentity identity_for(const std::string& names) {
  const test::TemporaryFolder folder;
  test::run_program({"openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt",
                     "ec_paramgen_curve:P-256", "-nodes", "-subj", "/CN=test", "-addext",
                     "subjectAltName=" + names, "-out", folder.path() / "certificate", "-keyout",
                     folder.path() / "key"});
  return {folder.read("certificate"), folder.read("key")};
}

// The protocol, and whether there is a poller.
class Clients : public testing::TestWithParam<std::tuple<Speaks, bool>> {
 protected:
  Target listen(const std::optional<TlsIdentity>& tls) {
    const Speaks speaks = std::get<Speaks>(GetParam());
    const StreamOpener open = [](Socket&, Stream& stream) {
      return std::make_shared<Echo>(stream);
    };
    port.emplace(ListenOptions{{"127.0.0.1", 0}, tls},
                 PortLimits{.socket = {.message_bytes = kLargeBytes, .frame_burst = 1'000'000}},
                 speaks == Speaks::kGrpc ? grpc_service({{"/echo", open}})
                                         : web_service({.websockets = {{"/echo", open}}}));
    return {.speaks = speaks,
            .tls = tls.has_value(),
            .host = "127.0.0.1",
            .port = static_cast<std::uint16_t>(port->number()),
            .authority = "echo",
            .resource = "/echo",
            .root_certificates = tls ? tls->certificate_chain : ""};
  }

  // Sends them all before it has connected. Returns those that came back, and then the end's cause.
  std::vector<std::string> exchange(const Target& target,
                                    const std::vector<std::string>& messages) {
    const Poller poller;
    Host host(target, std::get<bool>(GetParam()) ? &poller : nullptr);
    ClientConnection connection(host);
    for (const std::string& message : messages) connection.send(message);
    std::vector<std::string> heard;
    EXPECT_TRUE(test::eventually([&] {
      poller.poll();
      for (std::string message; connection.receive(message);) heard.push_back(message);
      return !connection.end_cause().empty();
    }));
    heard.push_back(connection.end_cause());
    return heard;
  }

  std::optional<Port> port;
};
INSTANTIATE_TEST_SUITE_P(EachKind, Clients,
                         testing::Combine(testing::Values(Speaks::kGrpc, Speaks::kWebSocket),
                                          testing::Bool()));

TEST_P(Clients, MessagesOfAnySizeComeWholeInOrderAndBeforeTheEnd) {
  const std::vector<std::string> messages{"first", "", std::string(kLargeBytes, 'x'), "last"};
  for (const auto& tls : {std::optional<TlsIdentity>(), {identity_for("IP:127.0.0.1")}}) {
    std::vector<std::string> heard = exchange(listen(tls), messages);
    EXPECT_THAT(heard.back(), testing::StartsWith("echo: "));
    heard.pop_back();
    EXPECT_TRUE(heard == messages) << heard.size() << " came";
  }
}

TEST_P(Clients, ACertificateMustBeForTheNameOrTheAddressThatWasAskedFor) {
  for (const auto& [names, right, wrong] : {std::tuple{"DNS:localhost", "localhost", "127.0.0.1"},
                                            {"IP:127.0.0.1", "127.0.0.1", "localhost"}}) {
    Target target = listen(identity_for(names));
    target.host = right;
    EXPECT_EQ(exchange(target, {"last"}).front(), "last");
    target.host = wrong;
    EXPECT_THAT(exchange(target, {"last"}), testing::ElementsAre(HasSubstr("mismatch")));
  }
}

TEST_P(Clients, APortThatHasClosedIsNamedWithTheCause) {
  const Target target = listen(std::nullopt);
  port.reset();
  EXPECT_THAT(exchange(target, {"last"}), testing::ElementsAre("echo: Connection refused"));
}

}  // namespace
}  // namespace gasworks::net
