// A client that misbehaves is dropped with the cause, and nobody else notices.
#include <limits>

#include "tests/system/end_to_end/both_transports.h"

namespace gasworks::test {
namespace {

struct BadMessage {
  std::string bytes;
  msg::CloseReason reason;
  std::string cause;
};

std::vector<BadMessage> bad_messages() {
  msg::PlayRequest unknown_id;
  msg::Activate& activation = *unknown_id.mutable_input()->add_commands()->mutable_activate();
  activation.set_ability(9999);
  activation.set_prediction_key(1);
  msg::PlayRequest not_a_number;
  not_a_number.mutable_input()->set_move_x(std::numeric_limits<float>::quiet_NaN());
  msg::PlayRequest second_join;
  second_join.mutable_join();
  return {{"\xff\xff\xff", msg::CLOSE_REASON_BAD_REQUEST, "not a PlayRequest"},
          {unknown_id.SerializeAsString(), msg::CLOSE_REASON_BAD_REQUEST, "9999"},
          {not_a_number.SerializeAsString(), msg::CLOSE_REASON_BAD_REQUEST, "move_x: is NaN"},
          {second_join.SerializeAsString(), msg::CLOSE_REASON_BAD_REQUEST, "join: sent twice"},
          {std::string(20'000, 'x'), msg::CLOSE_REASON_LIMIT_EXCEEDED, "at most 16384 bytes"}};
}

// Asks for a verdict, so that the answer is a fresh update.
void expect_to_play_on(TestPlayer& bystander) {
  EXPECT_EQ(bystander.verdict(bystander.activate("Wave")), msg::ACTIVATION_RESULT_OK);
}

// With this, a bystander is sent every update even while the test is busy with the offender.
constexpr const char* kPatientWindow = "unacknowledged_ms=60000";

// From its first update to now, no tick's update was late enough to be merged into the next.
void expect_an_update_for_every_tick(TestPlayer& bystander) {
  expect_to_play_on(bystander);
  const std::vector<msg::Update>& updates = bystander.updates();
  EXPECT_EQ(updates.size(), updates.back().tick() - updates.front().tick() + 1);
}

TEST_P(OverEachTransport, EachBadMessageIsNamedToTheClientAndInTheLog) {
  const TestServer server({.flags = {"--limit", kPatientWindow}});
  TestPlayer bystander = join(server, {"bob"});
  for (const BadMessage& bad : bad_messages()) {
    TestPlayer offender = join(server, {"eve"});
    offender.send_bytes(bad.bytes);
    const msg::Close close = offender.wait_for_close();
    EXPECT_THAT(close, closed_as(bad.reason, bad.cause));
    EXPECT_TRUE(server.logs(bad.cause));
    expect_an_update_for_every_tick(bystander);
  }
}

TEST_P(OverEachTransport, TheFirstMessageMustBeASoundJoin) {
  const TestServer server;
  const std::string join_with_bad_text = "\x12\x03\x12\x01\xff";
  for (const auto& [bytes, cause] : {std::pair<std::string, std::string>{"", "must be a Join"},
                                     {"GET / HTTP/1.1", "not a PlayRequest"},
                                     {join_with_bad_text, "not a PlayRequest"}}) {
    TestPlayer client(server, GetParam());
    client.send_bytes(bytes);
    EXPECT_THAT(client.wait_for_close(), closed_as(msg::CLOSE_REASON_BAD_REQUEST, cause));
  }
  EXPECT_THAT(refusal_of(server, {std::string(129, 'x')}, GetParam()),
              closed_as(msg::CLOSE_REASON_BAD_REQUEST, "128 bytes"));
  EXPECT_THAT(refusal_of(server, {std::string("a\0b", 3)}, GetParam()),
              closed_as(msg::CLOSE_REASON_BAD_REQUEST));
  EXPECT_THAT(server.log(), testing::Not(HasSubstr("libprotobuf")));
}

TEST_P(OverEachTransport, AHugeMessageEndsOnlyItsOwnStream) {
  const TestServer server;
  TestPlayer bystander = join(server, {"bob"});
  TestPlayer offender = join(server, {"eve"});
  offender.send_bytes(std::string(1 << 20, 'x'));
  EXPECT_TRUE(server.logs("player=\"eve\": disconnected"));
  expect_to_play_on(bystander);
}

TEST_P(OverEachTransport, AFloodIsCutOff) {
  const TestServer server({.flags = {"--limit", "messages_per_second=100", "--limit",
                                     "message_burst=200", "--limit", kPatientWindow}});
  TestPlayer bystander = join(server, {"bob"});
  TestPlayer offender = join(server, {"eve"});
  for (int sent = 0; sent < 3000 && offender.send({});) ++sent;
  EXPECT_THAT(offender.wait_for_close(), closed_as(msg::CLOSE_REASON_LIMIT_EXCEEDED, "a second"));
  EXPECT_EQ(server.metric(R"(gasworks_connections_closed_total{reason="limit_exceeded"})"), 1);
  expect_an_update_for_every_tick(bystander);
}

TEST_P(OverEachTransport, AClientThatStopsReadingIsSentLittleAndThenDropped) {
  const TestServer server({.flags = {"--limit", "stall_ms=3000"}});
  TestPlayer bystander = join(server, {"bob"});
  TestPlayer stalled = join(server, {"eve"});
  const std::string dropped = R"(gasworks_connections_closed_total{reason="too_slow"})";
  ASSERT_TRUE(eventually([&] {
    stalled.activate("Wave");
    expect_to_play_on(bystander);
    return server.metric(dropped) > 0;
  }));
  EXPECT_THAT(stalled.wait_for_close(), closed_as(msg::CLOSE_REASON_TOO_SLOW));
  EXPECT_LT(stalled.updates().size(), 30U);
  expect_to_play_on(bystander);
}

TEST_P(OverEachTransport, AClientThatNeverJoinsIsTimedOutAndItsSocketFreed) {
  const TestServer server(
      {.flags = {"--limit", "time_to_join_ms=200", "--limit", "linger_ms=200"}});
  TestPlayer client(server, GetParam());
  EXPECT_THAT(client.wait_for_close(), closed_as(msg::CLOSE_REASON_TIMEOUT, "no Join"));
  EXPECT_TRUE(eventually([&] { return server.metric("gasworks_connections") == 0; }));
}

TEST_P(OverEachTransport, ASilentPlayerIsTimedOut) {
  const TestServer server({.flags = {"--limit", "idle_ms=2000"}});
  TestPlayer player = join(server, {"ann"});
  ASSERT_TRUE(server.logs("silent for 2000 ms"));
  EXPECT_THAT(player.wait_for_close(), closed_as(msg::CLOSE_REASON_TIMEOUT));
}

TEST_P(OverEachTransport, ConnectionsBeyondTheLimitAreTurnedAway) {
  const TestServer server({.flags = {"--limit", "connections=1"}});
  TestPlayer first = join(server, {"ann"});
  EXPECT_THAT(TestPlayer(server, GetParam()).wait_for_close(),
              closed_as(msg::CLOSE_REASON_SERVER_FULL, "connections"));
  expect_to_play_on(first);
}

TEST(BadClient, BytesOfNoProtocolHarmNoPort) {
  const TestServer server;
  TestPlayer bystander(server, {"bob"});
  for (const int port :
       {server.game_port(), server.admin_port(), server.metrics_port(), server.web_port()}) {
    TestSocket socket(port);
    socket.write(std::string(100, '\x16') + "\r\n\r\n");
    EXPECT_LT(socket.read(4096).size(), 4096U) << "the server hangs up";
  }
  expect_to_play_on(bystander);
  EXPECT_EQ(server.get("/healthz").status, 200);
}

}  // namespace
}  // namespace gasworks::test
