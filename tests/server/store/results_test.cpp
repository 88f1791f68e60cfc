// Reading matches' results by a cursor, and their retention.
#include "server/store/database/connection.h"
#include "tests/server/store/store_fixture.h"

namespace gasworks::store {
namespace {

class Results : public StoreTest {
 protected:
  void put(const std::string& match_id) const {
    run_sql(options_.url, "SELECT gasworks.store_result('" + match_id + "', '{}')");
  }

  void age(const std::string& match_id) const {
    run_sql(options_.url,
            "UPDATE gasworks.results SET stored_at = stored_at - interval '31 days'"
            " WHERE match_id = '" +
                match_id + "'");
  }

  // A store expires what is old before it serves its first request.
  Result<ResultPage> read_on_a_new_server(const std::string& cursor, int limit = 100) const {
    Store fresh(options_);
    return ask(fresh, &Store::results, {cursor, limit});
  }

  Result<ResultPage> read(const std::string& cursor = "", int limit = 100) {
    return ask(store_, &Store::results, {cursor, limit});
  }

  static std::vector<std::string> ids_of(const ResultPage& page) {
    std::vector<std::string> ids;
    ids.reserve(page.results.size());
    for (const StoredResult& stored : page.results) ids.push_back(stored.result.match_id);
    return ids;
  }

  Store store_{options_};
  const std::string start_ = value_of(read()).cursor;
};

TEST_F(Results, ACursorCarriesOnAtAnotherServerAndAnIdMayComeAgain) {
  for (const char* id : {"a", "b", "a"}) put(id);
  const ResultPage first = value_of(read(start_, 2));
  EXPECT_THAT(ids_of(first), ElementsAre("a", "b"));
  EXPECT_TRUE(first.more);
  EXPECT_THAT(ids_of(value_of(read(first.results[0].cursor))), ElementsAre("b", "a"));

  const ResultPage second = value_of(read_on_a_new_server(first.cursor));
  EXPECT_THAT(ids_of(second), ElementsAre("a"));
  EXPECT_FALSE(second.more);
  const ResultPage third = value_of(read(second.cursor));
  EXPECT_THAT(third.results, IsEmpty());
  EXPECT_EQ(third.cursor, second.cursor);
}

TEST_F(Results, ALaterResultCannotCommitBeforeAnEarlierOne) {
  Connection slow(options_.url, kLongTime);
  slow.run("BEGIN; SELECT gasworks.store_result('slow', '{}')");
  auto quick = std::async(std::launch::async, [&] { put("quick"); });
  EXPECT_TRUE(eventually([&] {
    return run_sql(options_.url, "SELECT count(*) FROM pg_locks WHERE NOT granted") == "1";
  }));
  const ResultPage meanwhile = value_of(read(start_));
  slow.run("COMMIT");
  quick.get();
  EXPECT_THAT(meanwhile.results, IsEmpty());
  EXPECT_THAT(ids_of(value_of(read(meanwhile.cursor))), ElementsAre("slow", "quick"));
}

TEST_F(Results, AReaderGetsEachOnceWhileFourServersCommitAndRollBack) {
  constexpr int kEach = 50;
  std::vector<std::string> expected;
  std::vector<std::future<void>> writers;
  for (const std::string server : {"a", "b", "c", "d"}) {
    for (int i = 0; i < kEach; ++i) expected.push_back(server + std::to_string(i));
    writers.push_back(std::async(std::launch::async, [this, server] {
      Connection connection(options_.url, kLongTime);
      for (int i = 0; i < kEach; ++i) {
        connection.run("BEGIN; SELECT gasworks.store_result('undone', '{}'); ROLLBACK");
        connection.run("SELECT gasworks.store_result($1, '{}')", {server + std::to_string(i)});
      }
    }));
  }
  std::vector<std::string> seen;
  std::string cursor = start_;
  EXPECT_TRUE(eventually([&] {
    const ResultPage page = value_of(read(cursor, 7));
    for (const std::string& id : ids_of(page)) seen.push_back(id);
    cursor = page.cursor;
    return seen.size() >= expected.size();
  }));
  EXPECT_THAT(seen, testing::UnorderedElementsAreArray(expected));
}

TEST_F(Results, AReaderIsToldOfWhatExpiredUnreadAndHowToCarryOn) {
  for (const char* id : {"old", "old", "new"}) put(id);
  const std::string has_read_both = value_of(read(start_, 2)).cursor;
  age("old");
  const Error missed = read_on_a_new_server(start_).error();
  EXPECT_EQ(missed.code, ErrorCode::kMissed);
  EXPECT_THAT(missed.message, HasSubstr("(2 of them)"));
  const std::string offered = missed.message.substr(missed.message.rfind(' ') + 1);
  for (const std::string& cursor : {offered, has_read_both, std::string()}) {
    EXPECT_THAT(ids_of(value_of(read(cursor))), ElementsAre("new"));
  }
}

TEST_F(Results, AReaderIsToldEvenWhenNoResultIsLeft) {
  put("old");
  age("old");
  EXPECT_EQ(read_on_a_new_server(start_).error().code, ErrorCode::kMissed);
  const std::string cursor = value_of(read()).cursor;
  put("new");
  EXPECT_THAT(ids_of(value_of(read(cursor))), ElementsAre("new"));
}

TEST_F(Results, ExpiryLeavesNoGapWhenTheClockWasSetBack) {
  for (const char* id : {"new", "old"}) put(id);
  age("old");
  EXPECT_THAT(ids_of(value_of(read_on_a_new_server(start_))), ElementsAre("new", "old"));
}

TEST_F(Results, ARowDeletedByHandIsNotPassedInSilence) {
  for (const char* id : {"a", "b", "c"}) put(id);
  run_sql(options_.url, "DELETE FROM gasworks.results WHERE match_id = 'b'");
  const ResultPage page = value_of(read());
  EXPECT_THAT(ids_of(page), ElementsAre("a"));
  EXPECT_EQ(read(page.cursor).error().code, ErrorCode::kMissed);
}

TEST_F(Results, ACursorFromAnotherDatabaseIsRefused) {
  options_.url = postgres().new_database();
  const Error error = read_on_a_new_server(start_).error();
  EXPECT_EQ(error.code, ErrorCode::kWrongCursor);
  EXPECT_THAT(error.message, HasSubstr("another database"));
}

TEST_F(Results, ACursorFromAfterARestoredBackupIsRefusedEvenOnceItsNumberIsUsedAgain) {
  put("lost");
  const std::string cursor = value_of(read()).cursor;
  run_sql(options_.url,
          "DELETE FROM gasworks.results; UPDATE gasworks.result_counter SET latest = 0");
  EXPECT_EQ(read(cursor).error().code, ErrorCode::kWrongCursor);
  for (const char* id : {"a", "b"}) put(id);
  EXPECT_THAT(read(cursor).error().message, HasSubstr("backup"));
}

TEST_F(Results, AMalformedCursorOrPageSizeIsInvalid) {
  for (const char* cursor : {"x", "1", "1-2", "1-2-", "1--2-3", "1-2-3-4", "1-2-3'", "-1-2-3",
                             "1-99999999999999999999-3"}) {
    EXPECT_EQ(read(cursor).error().code, ErrorCode::kInvalid) << cursor;
  }
  EXPECT_EQ(read("", 0).error().code, ErrorCode::kInvalid);
  EXPECT_EQ(read("", kMaxResultPage + 1).error().code, ErrorCode::kInvalid);
}

TEST_F(Results, APageOfLargeResultsEndsEarly) {
  run_sql(options_.url,
          "SELECT gasworks.store_result('m', jsonb_build_object('text', repeat('x', 600000)))"
          " FROM generate_series(1, 3)");
  const ResultPage page = value_of(read());
  EXPECT_EQ(page.results.size(), 2);
  EXPECT_TRUE(page.more);
  EXPECT_EQ(value_of(read(page.cursor)).results.size(), 1);
}

}  // namespace
}  // namespace gasworks::store
