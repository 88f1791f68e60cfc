// Stored results through the admin API and `gasworks admin results`.
#include "server/lobby/finished_match.h"
#include "server/store/database/connection.h"
#include "tests/support/admin/admin_calls.h"
#include "tests/support/postgres/test_postgres.h"

namespace gasworks::test {
namespace {

class AdminResults : public testing::Test {
 protected:
  void put(const lobby::FinishedMatch& match) const {
    const store::MatchResult stored = lobby::to_stored(match);
    store::Connection(server_.database_url(), kPatience)
        .run("SELECT gasworks.store_result($1, $2)", {stored.match_id, stored.json});
  }

  static v1::ListResultsRequest after(const std::string& cursor) {
    v1::ListResultsRequest request;
    request.set_cursor(cursor);
    return request;
  }

  v1::ListResultsResponse list(const std::string& cursor = "") const {
    return admin_of(server_).call<v1::ListResultsResponse>(after(cursor));
  }

  TestServer server_{{.pack = kCampPack, .flags = {"--result-days", "2"}}};
  lobby::FinishedMatch final_{
      .match_id = "final",
      .level = "Camp",
      .ended_at = store::WallTime{std::chrono::milliseconds{1'700'000'000'000}},
      .result = {.reason = msg::END_REASON_SCORE_LIMIT,
                 .winning_team = 2,
                 .team_scores = {3, 5},
                 .players = {{"ann", "Ann", 7, 2, 5, true, std::chrono::milliseconds{40}}},
                 .length = std::chrono::seconds{90}}};
};

TEST_F(AdminResults, TheStoredKeysAreThoseThatTheManualLists) {
  put(final_);
  EXPECT_EQ(run_sql(server_.database_url(), R"(SELECT result = '{
      "level": "Camp", "ended_unix_ms": 1700000000000, "length_ms": 90000, "reason": "score_limit",
      "winning_team": 2, "winning_player_id": "", "team_scores": [3, 5],
      "players": [{"player_id": "ann", "display_name": "Ann", "entity": 7, "team": 2, "score": 5,
                   "connected": true, "round_trip_ms": 40}]}' FROM gasworks.results)"),
            "t");
}

TEST_F(AdminResults, TheCommandPrintsThemAndItsCursorOutlivesTheServer) {
  put(final_);
  EXPECT_THAT(admin_says(server_, {"results", "--json"}),
              HasSubstr(R"("match_id":"final","level":"Camp","ended_unix_ms":"1700000000000",)"
                        R"("ended":{"reason":"END_REASON_SCORE_LIMIT","winning_team":2,)"
                        R"("winning_player_id":"","team_scores":[3,5],"players":[{)"
                        R"("player_id":"ann","display_name":"Ann","entity":7,"team":2,"score":5,)"
                        R"("connected":true,"round_trip_ms":40}],"length_ms":"90000"})"));
  const std::string cursor = list().cursor();
  put({.match_id = "duel",
       .result = {.reason = msg::END_REASON_ADMIN, .winning_player_id = "bob"}});
  const Finished first = run_admin(server_, {"results", "--page-size", "1"});
  EXPECT_EQ(first.out,
            "ENDED                 MATCH  LEVEL  SECONDS  PLAYERS  REASON       WINNER\n"
            "2023-11-14T22:13:20Z  final  Camp   90       1        score_limit  team 2\n");
  EXPECT_EQ(first.err, "there are more: add --after " + cursor + "\n");

  server_.restart();
  const std::string rest = admin_says(server_, {"results", "--after", cursor});
  EXPECT_THAT(rest, testing::EndsWith("admin   bob\n"));
  EXPECT_THAT(rest, testing::Not(HasSubstr("final")));
}

TEST_F(AdminResults, NoNameKeepsAResultFromBeingStored) {
  final_.result.players[0].display_name = std::string("A\0\xff'\"", 5);
  put(final_);
  EXPECT_EQ(list().results(0).ended().players(0).display_name(), "A\uFFFD'\"");
}

TEST_F(AdminResults, AReasonOrKeyFromALaterReleaseDoesNotStopAReader) {
  run_sql(server_.database_url(),
          R"(SELECT gasworks.store_result('m', '{"reason": "surrender", "mode": "ranked"}'))");
  EXPECT_EQ(list().results(0).ended().reason(), v1::END_REASON_UNSPECIFIED);
}

TEST_F(AdminResults, TheFlagSetsTheRetentionAndEachBadCursorHasItsStatus) {
  const std::string start = list().cursor();
  put(final_);
  put(final_);
  run_sql(server_.database_url(),
          "UPDATE gasworks.results SET stored_at = now() - interval '36 hours' * (3 - number)");
  server_.restart();
  EXPECT_EQ(list().results_size(), 1);
  EXPECT_EQ(status_of(admin_of(server_), after(start)), grpc::OUT_OF_RANGE);
  EXPECT_EQ(status_of(admin_of(server_), after("1" + start)), grpc::FAILED_PRECONDITION);
  EXPECT_EQ(status_of(admin_of(server_), after("nonsense")), grpc::INVALID_ARGUMENT);
  const Finished late = run_admin(server_, {"results", "--after", start});
  EXPECT_EQ(late.exit_code, 1);
  EXPECT_THAT(late.err, HasSubstr("deleted unread"));
}

}  // namespace
}  // namespace gasworks::test
