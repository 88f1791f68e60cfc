// A server whose database is stopped or frozen. The lobby's tests show that no tick waits for it.
#include <future>

#include "tests/system/durability/granters.h"

namespace gasworks::test {
namespace {

using Fault = void (TestPostgres::*)();

#ifdef __SANITIZE_ADDRESS__
constexpr double kMostGrowthBytes = 512e6;  // The sanitizer holds on to what is freed.
#else
constexpr double kMostGrowthBytes = 32e6;
#endif

void expect_joins_refused(const TestServer& server, const std::atomic<bool>& over) {
  int joins = 0;
  do {
    EXPECT_EQ(refusal_of(server, {"late" + std::to_string(++joins)}).reason(),
              msg::CLOSE_REASON_UNAVAILABLE);
  } while (!over);
}

void plays_through(Fault fault, Fault repair) {
  // Each takes a tick or more.
  const int wages = 30 * variable_or("GASWORKS_TEST_OUTAGE_SECONDS", 4);
  TestPostgres postgres;
  const TestServer server({.pack = kCampPack, .database_url = postgres.url()});
  TestPlayer stays(server, {"ann"});
  TestPlayer leaves(server, {"bob"});
  Granters granters;
  granters.start(server, /*give_up=*/false);
  ASSERT_TRUE(eventually([&] { return granters.acknowledged > 20; }));
  const double memory_before = server.metric("process_resident_memory_bytes");

  (postgres.*fault)();
  std::atomic<bool> over = false;
  auto joins = std::async(std::launch::async, [&] { expect_joins_refused(server, over); });
  use(leaves, "Work");
  leaves.leave();
  use(stays, "Study");

  for (int paid = 0; paid < wages; ++paid) use(stays, "Work");
  EXPECT_TRUE(eventually([&] {
    stays.catch_up();
    return granters.failed > 0 && server.get("/readyz").status == 503;
  }));
  const double growth = server.metric("process_resident_memory_bytes") - memory_before;
  over = true;
  joins.get();
  EXPECT_LT(growth, kMostGrowthBytes);
  EXPECT_EQ(server.get("/healthz").status, 200);

  (postgres.*repair)();
  ASSERT_TRUE(eventually([&] { return server.get("/readyz").status == 200; }));
  granters.expect_each_stored_once(server);
  const auto has_gold = [&](const std::string& player, double amount) {
    stays.catch_up();
    return (*profile_of(server, player).mutable_attributes())["Gold"] == amount;
  };
  EXPECT_TRUE(eventually([&] { return has_gold("ann", 10 * wages) && has_gold("bob", 10); }));
  EXPECT_THAT(admin_says(server, {"show", "ann"}), HasSubstr("Dash"));
  const TestPlayer late(server, {"late1"});
}

TEST(Outage, MatchesGoOnWhileTheDatabaseIsStoppedAndAllCatchesUp) {
  plays_through(&TestPostgres::stop, &TestPostgres::restart);
}

TEST(Outage, MatchesGoOnWhileTheDatabaseIsFrozenAndAllCatchesUp) {
  plays_through(&TestPostgres::freeze, &TestPostgres::thaw);
}

}  // namespace
}  // namespace gasworks::test
