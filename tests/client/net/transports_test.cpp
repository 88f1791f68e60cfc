// What the SDK's transports add to net/: the game's addresses, and gRPC's thread.
#include <gmock/gmock.h>
#include <pthread.h>

#include "client/cpp/grpc_transport.h"
#include "client/cpp/net/net_transport.h"
#include "tests/support/server/test_server.h"
#include "wire/messages/game.h"

namespace gasworks::client {
namespace {

TEST(Addresses, WhatIsLeftOutHasItsUsualValue) {
  EXPECT_EQ(grpc_target("game.example").value().port, 443);
  EXPECT_EQ(websocket_target("ws://game.example").value().port, 80);
  EXPECT_EQ(websocket_target("wss://game.example").value().port, 443);
  EXPECT_EQ(websocket_target("ws://game.example?room=1").value().resource, "/play?room=1");
  EXPECT_EQ(websocket_target("ws://game.example/").value().resource, "/");
}

TEST(GrpcTransport, ABadAddressEndsEachStreamOnceAndIsNamed) {
  const auto transport = make_grpc_transport({.address = "127.0.0.1:70000"});
  for (int stream = 0; stream < 2; ++stream) {
    std::string cause;
    EXPECT_EQ(transport->receive(cause), Transport::Received::kNothing);
    transport->open();
    EXPECT_EQ(transport->receive(cause), Transport::Received::kEnded);
    EXPECT_EQ(cause, "\"127.0.0.1:70000\" is not of the form HOST:PORT");
  }
}

TEST(GrpcTransport, WithNoThreadToBeHadANameIsNotLookedUpAndTheGameGoesOn) {
  pthread_attr_t usual;
  pthread_attr_t impossible;
  pthread_getattr_default_np(&usual);
  pthread_attr_init(&impossible);
  pthread_attr_setstacksize(&impossible, std::size_t{1} << 60U);
  pthread_setattr_default_np(&impossible);
  const auto transport = make_grpc_transport({.address = "localhost:1"});
  transport->open();
  pthread_setattr_default_np(&usual);

  std::string cause;
  EXPECT_EQ(transport->receive(cause), Transport::Received::kEnded);
  EXPECT_THAT(cause, testing::HasSubstr("no thread"));
}

TEST(GrpcTransport, JoinsWhileTheGameMakesNoCalls) {
  const test::TestServer server({.pack = "examples/arena"});
  const auto transport = make_grpc_transport(
      {.address = "localhost" + server.game_address().substr(server.game_address().rfind(':'))});
  msg::PlayRequest request;
  request.mutable_join();
  transport->open();
  transport->send(request.SerializeAsString());
  ASSERT_TRUE(test::eventually([&] { return server.metric("gasworks_players") == 1; }));

  std::string bytes;
  ASSERT_TRUE(
      test::eventually([&] { return transport->receive(bytes) == Transport::Received::kMessage; }));
  msg::PlayResponse response;
  ASSERT_TRUE(response.ParseFromString(bytes));
  EXPECT_TRUE(response.has_welcome());
}

}  // namespace
}  // namespace gasworks::client
