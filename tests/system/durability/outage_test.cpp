// A server whose database is stopped or frozen.
#include <future>
#include <iostream>

#include "tests/system/durability/granters.h"

namespace gasworks::test {
namespace {

using Fault = void (TestPostgres::*)();

#ifdef __SANITIZE_ADDRESS__
constexpr double kMostGrowthBytes = 512e6;  // The sanitizer holds on to what is freed.
#else
constexpr double kMostGrowthBytes = 32e6;
#endif

int count_refused_joins(const TestServer& server, const std::atomic<bool>& over) {
  int joins = 0;
  do {
    EXPECT_EQ(refusal_of(server, {"late" + std::to_string(++joins)}).reason(),
              v1::CLOSE_REASON_UNAVAILABLE);
  } while (!over);
  return joins;
}

void plays_through(Fault fault, Fault repair) {
  const std::chrono::seconds length{variable_or("GASWORKS_TEST_OUTAGE_SECONDS", 4)};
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
  auto joins = std::async(std::launch::async, [&] { return count_refused_joins(server, over); });
  use(leaves, "Work");
  leaves.leave();
  use(stays, "Study");

  const auto start = std::chrono::steady_clock::now();
  const std::uint32_t first_tick = stays.updates().back().tick();
  std::chrono::duration<double> elapsed{};
  double gold = 0;
  for (; elapsed < length; elapsed = std::chrono::steady_clock::now() - start) {
    use(stays, "Work");
    gold += 10;
  }
  const double rate = (stays.updates().back().tick() - first_tick) / elapsed.count();
  const double growth = server.metric("process_resident_memory_bytes") - memory_before;
  over = true;
  const int refused_joins = joins.get();
  // One tick that waited for a statement's timeout would lose more, however long the run.
  const double seconds_of_ticks_lost = (1 - rate / 30) * elapsed.count();
  EXPECT_LT(seconds_of_ticks_lost, 2);
  EXPECT_LT(growth, kMostGrowthBytes);
  EXPECT_TRUE(eventually([&] { return granters.failed > 0; }));
  EXPECT_EQ(server.get("/readyz").status, 503);
  EXPECT_EQ(server.get("/healthz").status, 200);

  (postgres.*repair)();
  ASSERT_TRUE(eventually([&] { return server.get("/readyz").status == 200; }));
  granters.expect_each_stored_once(server);
  const auto has_gold = [&](const std::string& player, double amount) {
    stays.catch_up();
    return (*profile_of(server, player).mutable_attributes())["Gold"] == amount;
  };
  EXPECT_TRUE(eventually([&] { return has_gold("ann", gold) && has_gold("bob", 10); }));
  EXPECT_THAT(admin_says(server, {"show", "ann"}), HasSubstr("Dash"));
  const TestPlayer late(server, {"late1"});

  std::cout << length.count() << " s: " << rate << " ticks a second, " << growth / 1e6
            << " MB more memory, " << refused_joins << " joins and " << granters.failed
            << " grants refused\n";
}

TEST(Outage, MatchesGoOnWhileTheDatabaseIsStoppedAndAllCatchesUp) {
  plays_through(&TestPostgres::stop, &TestPostgres::restart);
}

TEST(Outage, MatchesGoOnWhileTheDatabaseIsFrozenAndAllCatchesUp) {
  plays_through(&TestPostgres::freeze, &TestPostgres::thaw);
}

}  // namespace
}  // namespace gasworks::test
