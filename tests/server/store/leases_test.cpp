// One holder at a time: handover, takeover and fencing.
#include "tests/server/store/store_fixture.h"

namespace gasworks::store {
namespace {

using Leases = StoreTest;

TEST_F(Leases, AJoinWaitsForTheHoldersLastSaveHereOrElsewhere) {
  Store a(options_);
  Store b(options_);
  for (Store* next : {&a, &b}) {
    const std::string player = next == &a ? "ann" : "bob";
    holder_.asked_to_hand_over = false;
    const Lease lease = join(a, holder_.request(player)).lease;
    std::future<Result<Joined>> moved;
    next->acquire({player}, reply_to(moved));
    ASSERT_TRUE(eventually([&] { return holder_.asked_to_hand_over.load(); }));
    save(a, lease, with_gold(9));
    a.release(lease);
    EXPECT_EQ(value_of(moved.get()).profile.state, with_gold(9));
    EXPECT_FALSE(holder_.lost);
  }
}

TEST_F(Leases, AHolderThatDoesNotAnswerLosesThePlayerHereOrElsewhere) {
  options_.handover_wait = milliseconds{50};
  Store a(options_);
  Store b(options_);
  for (Store* next : {&a, &b}) {
    const std::string player = next == &a ? "ann" : "bob";
    holder_.lost = false;
    const Lease stale = join(a, holder_.request(player)).lease;
    EXPECT_GT(join(*next, {player}).lease.epoch, stale.epoch);
    EXPECT_TRUE(eventually([&] { return holder_.lost.load(); }));
    record(a, stale, {1, granting("Blink")});
  }
  EXPECT_TRUE(a.close());
  EXPECT_EQ(run_sql(options_.url, "SELECT count(*) FROM gasworks.grants"), "0");
}

TEST_F(Leases, TheDatabaseRefusesAWriteFromAnOlderEpoch) {
  Store store(options_);
  const Lease stale = join(store, holder_.request("ann")).lease;
  // A takeover whose notice never arrives.
  run_sql(options_.url, R"(UPDATE gasworks.players SET epoch = 99, attributes = '{"Gold": 9}')");
  save(store, stale, with_gold(1));
  record(store, stale, {1, granting("Blink")});
  ASSERT_TRUE(eventually([&] { return holder_.lost.load(); }));
  EXPECT_EQ(stored(store, "ann").state, with_gold(9));
  EXPECT_THAT(stored(store, "ann").grants.grants, IsEmpty());
}

TEST_F(Leases, ALeaseOnARowThatWasDeletedOpensNoNewOne) {
  Store a(options_);
  Store b(options_);
  const Lease stale = join(a, holder_.request("ann")).lease;
  run_sql(options_.url, "DELETE FROM gasworks.players");
  join(b, {"ann"});
  save(a, stale, with_gold(1));
  ASSERT_TRUE(eventually([&] { return holder_.lost.load(); }));
  EXPECT_EQ(stored(b, "ann").state, PlayerState{});
}

TEST_F(Leases, AStoppedServersPlayerIsTakenWithoutWaiting) {
  options_.handover_wait = std::chrono::hours{1};
  Store store(options_);
  run_sql(options_.url, "INSERT INTO gasworks.players (id, holder, epoch) VALUES ('ann', 999, 4)");
  EXPECT_FALSE(value_of(ask(store, &Store::show, "ann")).online);
  join(store, {"ann"});
  EXPECT_TRUE(value_of(ask(store, &Store::show, "ann")).online);
}

TEST_F(Leases, OfTwoWaitingJoinsTheNewerWins) {
  Store store(options_);
  const Lease lease = join(store, holder_.request("ann")).lease;
  std::future<Result<Joined>> older;
  std::future<Result<Joined>> newer;
  store.acquire({"ann"}, reply_to(older));
  store.acquire({"ann"}, reply_to(newer));
  EXPECT_EQ(older.get().error().code, ErrorCode::kSuperseded);
  store.release(lease);
  EXPECT_TRUE(newer.get().ok());
}

}  // namespace
}  // namespace gasworks::store
