// What a connection promises, whichever libpqxx is beneath it.
#include "server/store/database/connection.h"

#include "tests/server/store/heap_growth.h"
#include "tests/server/store/store_fixture.h"

namespace gasworks::store {
namespace {

class Connections : public StoreTest {
 protected:
  static constexpr const char* kHangUp = "SELECT pg_terminate_backend(pg_backend_pid())";

  Connection connection_{options_.url, kLongTime};
};

TEST_F(Connections, ParametersAreTextAndNothingIsEmpty) {
  EXPECT_EQ(connection_.run("SELECT $1 || $2 || $3", {"'; é", "", "\\"}), "'; é\\");
  EXPECT_EQ(connection_.run("SELECT 1; SELECT 2"), "2");
  for (const char* sql : {"SELECT NULL", "SELECT 1 WHERE false", "SELECT", "RESET work_mem"}) {
    EXPECT_EQ(connection_.run(sql), "") << sql;
  }
}

TEST_F(Connections, AnErrorIsOneLineWithItsCause) {
  EXPECT_EQ(error_of([&] { connection_.run("SELECT nonsense($1)", {"hunter2"}); }),
            "database: ERROR:  function nonsense(unknown) does not exist");
}

TEST_F(Connections, TheDatabaseKeepsToTheLatestTimeout) {
  EXPECT_EQ(connection_.run("SHOW statement_timeout"), "1min");
  connection_.set_timeout(2 * kLongTime);
  EXPECT_EQ(connection_.run("SHOW statement_timeout"), "2min");
}

TEST_F(Connections, NotificationsThatComeDuringAStatementAreKept) {
  connection_.listen("odd \"name\"");
  connection_.run(R"(SELECT pg_notify('odd "name"', 'first'))");
  connection_.run("SELECT pg_notify($1, 'second')", {"odd \"name\""});
  EXPECT_THAT(connection_.take_notifications(), ElementsAre("first", "second"));
  EXPECT_THAT(connection_.take_notifications(), IsEmpty());
}

// A new session would lack the settings, the lock and the channel.
TEST_F(Connections, OneThatBrokeIsNeverOpenedAgain) {
  const std::vector<std::function<void()>> calls = {
      [&] { connection_.run(kHangUp); }, [&] { connection_.run("SELECT 1"); },
      [&] { connection_.run("SELECT $1", {"1"}); }, [&] { connection_.listen("news"); },
      [&] { connection_.take_notifications(); }};
  for (const auto& call : calls) {
    EXPECT_THAT(error_of(call), testing::StartsWith("database: the connection was lost"));
  }
}

TEST_F(Connections, NothingWaitsForEverForAFrozenDatabase) {
  Session asking(options_.url, kLongTime);
  Session starting_to_listen(options_.url, kLongTime);
  asking.set_timeout(milliseconds{50});
  starting_to_listen.set_timeout(milliseconds{50});
  auto closing = std::make_unique<Session>(options_.url, kLongTime);
  closing->listen("news");

  postgres().freeze();
  EXPECT_EQ(error_of([&] { asking.run("SELECT 1"); }), "database: no answer in 50 ms");
  EXPECT_EQ(error_of([&] { starting_to_listen.listen("news"); }), "database: no answer in 50 ms");
  EXPECT_THAT(error_of([&] { const Session late(options_.url, milliseconds{50}); }),
              HasSubstr("timeout expired"));
  closing.reset();
  postgres().thaw();
}

TEST_F(Connections, ABreakLeaksAtMostOneSmallResult) {
  const auto break_one = [&] {
    Connection doomed(options_.url, kLongTime);
    for (int attempt = 0; attempt < 5; ++attempt) {
      EXPECT_THROW(doomed.run(std::string(kHangUp) + ", $1", {std::string(50'000, 'x')}),
                   DatabaseError);
    }
  };
  EXPECT_LE(heap_growth_per_call(break_one), 3000);
}

}  // namespace
}  // namespace gasworks::store
