// A database that stops, dies or freezes.
#include "tests/server/store/store_fixture.h"

namespace gasworks::store {
namespace {

using Fault = void (test::TestPostgres::*)();

class Outage : public StoreTest {
 protected:
  void catches_up_after(Fault fault, Fault repair) {
    options_.timeout = std::chrono::seconds{2};
    Store store(options_);
    const Lease stays = join(store, holder_.request("ann")).lease;
    const Lease leaves = join(store, {"bob"}).lease;

    (postgres().*fault)();
    save(store, stays, with_gold(1));
    record(store, stays, {1, granting("Dash")});
    save(store, leaves, with_gold(2));
    store.release(leaves);
    std::future<Result<Joined>> joining;
    store.acquire({"cy"}, reply_to(joining));
    EXPECT_TRUE(ask(store, &Store::change_grant, {"di", granting("A")}).error().retryable());
    EXPECT_TRUE(joining.get().error().retryable());
    EXPECT_TRUE(eventually([&] { return !store.reachable(); }));

    (postgres().*repair)();
    EXPECT_TRUE(eventually([&] { return holder_.latest().recorded == 1; }));
    EXPECT_EQ(stored(store, "ann").state, with_gold(1));
    EXPECT_EQ(stored(store, "bob").state, with_gold(2));
    EXPECT_EQ(run_sql(options_.url, "SELECT array_agg(id) FROM gasworks.players WHERE holder > 0"),
              "{ann}");
  }
};

TEST_F(Outage, AllCatchesUpAfterAStop) {
  catches_up_after(&test::TestPostgres::stop, &test::TestPostgres::restart);
}

TEST_F(Outage, AllCatchesUpAfterAKill) {
  catches_up_after(&test::TestPostgres::kill, &test::TestPostgres::restart);
}

TEST_F(Outage, AllCatchesUpAfterAFreeze) {
  catches_up_after(&test::TestPostgres::freeze, &test::TestPostgres::thaw);
}

TEST_F(Outage, AGrantWhoseNoticeWasLostIsReadAfterAReconnect) {
  Store store(options_);
  join(store, holder_.request("ann"));
  run_sql(options_.url,
          "INSERT INTO gasworks.grants (player, ability, level, input) VALUES ('ann', 'A', 1, '');"
          "UPDATE gasworks.players SET grants_version = 1");
  postgres().restart();
  EXPECT_TRUE(eventually([&] { return holder_.latest().grants.size() == 1; }));
  EXPECT_TRUE(change(store, {"ann", granting("B")}).changed);
  EXPECT_TRUE(eventually([&] { return holder_.latest().grants.size() == 2; }));
}

// In one statement it could outlast the timeout, at every attempt.
TEST_F(Outage, ABacklogOfGrantsIsWrittenAMatchAtATime) {
  constexpr int kPlayers = 2;
  constexpr int kLevels = 1000;
  std::atomic<int> statements = 0;
  options_.on_latency = [&](std::string_view operation, auto, bool ok) {
    if (operation == "save" && ok) ++statements;
  };
  Store store(options_);
  std::vector<std::pair<MatchKey, Lease>> leases;
  for (int i = 0; i < kPlayers; ++i) {
    const MatchKey match = store.open_match([] {});
    leases.emplace_back(match, join(store, {.player = std::to_string(i), .match = match}).lease);
  }
  postgres().stop();
  ASSERT_TRUE(eventually([&] { return !store.reachable(); }));
  for (const auto& [match, lease] : leases) {
    for (int level = 1; level <= kLevels; ++level) {
      record(store, lease, {level, granting("A", level)}, match);
    }
    store.release(lease);
  }
  postgres().restart();
  EXPECT_TRUE(store.close());
  EXPECT_EQ(statements, kPlayers);
  EXPECT_EQ(run_sql(options_.url, "SELECT count(*) FROM gasworks.audit"),
            std::to_string(kPlayers * kLevels));
  EXPECT_EQ(run_sql(options_.url, "SELECT sum(level) FROM gasworks.grants"),
            std::to_string(kPlayers * kLevels));
}

TEST_F(Outage, QueuesHaveABoundAndEveryRequestIsAnswered) {
  options_.max_queued = 8;
  Store store(options_);
  std::atomic<int> refused = 0;
  std::atomic<int> served = 0;
  const auto count = [&](const auto& result) { ++(result.ok() ? served : refused); };
  postgres().freeze();
  for (int i = 0; i < 100; ++i) {
    store.acquire({std::to_string(i)}, count);
    store.show("ann", count);
  }
  EXPECT_GE(refused, 2 * (100 - 8 - 1));
  postgres().thaw();
  EXPECT_TRUE(eventually([&] { return served + refused == 200; }));
  EXPECT_GE(served, 2 * 8);
}

TEST_F(Outage, CloseGivesUpAndSaysSo) {
  options_.close_timeout = milliseconds{50};
  Store store(options_);
  const Lease lease = join(store, {"ann"}).lease;
  postgres().stop();
  save(store, lease, with_gold(1));
  EXPECT_FALSE(store.close());
  EXPECT_TRUE(ask(store, &Store::acquire, {"bob"}).error().retryable());
  postgres().restart();
}

}  // namespace
}  // namespace gasworks::store
