// Where a player goes, and what becomes of its place.
#include "tests/system/end_to_end/both_transports.h"

namespace gasworks::test {
namespace {

TEST_P(OverEachTransport, JoinsFillAMatchThenStartAnotherUntilTheServerIsFull) {
  const TestServer server({.flags = {"--limit", "matches=2"}});
  std::vector<TestPlayer> guests;
  guests.reserve(6);
  for (int count = 0; count < 6; ++count) guests.push_back(join(server, {}));
  const std::string first = guests[0].welcome().match_id();

  EXPECT_EQ(guests[2].welcome().match_id(), first);
  EXPECT_NE(guests[3].welcome().match_id(), first);
  const msg::Close full = refusal_of(server, {}, GetParam());
  EXPECT_THAT(full, closed_as(msg::CLOSE_REASON_SERVER_FULL));
  EXPECT_TRUE(full.retryable());
  EXPECT_THAT(refusal_of(server, {.match = first}, GetParam()),
              closed_as(msg::CLOSE_REASON_MATCH_FULL));
  EXPECT_THAT(refusal_of(server, {.match = "nowhere"}, GetParam()),
              closed_as(msg::CLOSE_REASON_MATCH_NOT_FOUND));

  guests[1].leave();
  ASSERT_TRUE(server.logs(": left"));
  EXPECT_EQ(join(server, {}).welcome().match_id(), first);
}

TEST_P(OverEachTransport, ADroppedPlayerComesBackToItsPawnAndItsCooldown) {
  const TestServer server;
  TestPlayer ann = join(server, {"ann", 1});
  const TestPlayer bob = join(server, {"bob", 2});
  ann.target_verdict(ann.shoot("Shoot", bob.entity(), 0));
  ann.drop();
  ASSERT_TRUE(server.logs("disconnected"));

  TestPlayer again = join(server, {"ann"});
  EXPECT_TRUE(again.welcome().resumed());
  EXPECT_EQ(again.entity(), ann.entity());
  EXPECT_EQ(again.verdict(again.activate("Shoot")), msg::ACTIVATION_RESULT_ON_COOLDOWN);
}

TEST_P(OverEachTransport, ASecondConnectionReplacesTheFirst) {
  const TestServer server;
  TestPlayer first = join(server, {"ann"});
  TestPlayer second = join(server, {"ann"});
  EXPECT_THAT(first.wait_for_close(), closed_as(msg::CLOSE_REASON_REPLACED));
  EXPECT_EQ(second.entity(), first.entity());
  second.catch_up();
  EXPECT_EQ(server.metric("gasworks_players"), 1);
}

TEST(Joining, APlayerWhoMovesToAnotherMatchLeavesTheFirstAndKeepsItsProfile) {
  const TestServer server;
  ASSERT_EQ(run_admin(server, {"create-match", "final"}).exit_code, 0);
  TestPlayer ann(server, {"ann", 1});
  const TestPlayer bob(server, {"bob", 2});
  ann.target_verdict(ann.shoot("Shoot", bob.entity(), 0));

  const TestPlayer moved(server, {.player = "ann", .match = "final"});
  EXPECT_THAT(ann.wait_for_close(), closed_as(msg::CLOSE_REASON_REPLACED));
  EXPECT_EQ(moved.attribute(moved.entity(), "Mana"), 90);
}

TEST(Joining, ABadJoinLeavesThePlayerWhereItIs) {
  const TestServer server;
  ASSERT_EQ(run_admin(server, {"create-match", "final"}).exit_code, 0);
  TestPlayer ann(server, {"ann"});
  EXPECT_THAT(refusal_of(server, {.player = "ann", .match = "final", .pawn = "Nobody"}),
              closed_as(msg::CLOSE_REASON_BAD_REQUEST));
  ann.catch_up();
  EXPECT_EQ(server.metric("gasworks_players"), 1);
}

TEST_P(OverEachTransport, NothingIsLeftOfPlayersWhoHaveGone) {
  const TestServer server({.flags = {"--limit", "reconnect_grace_ms=100"}});
  join(server, {"leaves"}).leave();
  join(server, {"drops"}).drop();
  TestPlayer(server, GetParam()).send_join({"impatient"});
  refusal_of(server, {.player = "fussy", .pawn = "Unicorn"}, GetParam());
  EXPECT_TRUE(eventually([&] {
    return server.metric("gasworks_matches") + server.metric("gasworks_players") +
               server.metric("gasworks_connections") ==
           0;
  }));
}

TEST(Joining, AMatchThatNobodyJoinsEndsByItself) {
  const TestServer server({.flags = {"--limit", "empty_match_ms=100"}});
  ASSERT_EQ(run_admin(server, {"create-match"}).exit_code, 0);
  EXPECT_TRUE(server.logs("ended: abandoned"));
}

}  // namespace
}  // namespace gasworks::test
