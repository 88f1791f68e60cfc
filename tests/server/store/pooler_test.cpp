// The store behind a real pgbouncer.
#include <list>

#include "server/store/database/database.h"
#include "server/store/migrate.h"
#include "tests/server/store/heap_growth.h"
#include "tests/server/store/store_fixture.h"
#include "tests/support/postgres/test_pooler.h"

namespace gasworks::store {
namespace {

class Pooler : public StoreTest {
 protected:
  static constexpr const char* kSessions = "pool_mode = session\n";
  static constexpr const char* kTransactions = "pool_mode = transaction\n";
  static constexpr const char* kAdvice = "set pool_mode = session";

  Pooler() { options_.url = pooler_.url_for(direct_url_); }

  // Has each of `count` backends run `sql`, by holding them all at once.
  std::vector<std::string> on_each_backend(int count, const std::string& sql) const {
    std::list<Session> clients;
    std::vector<std::string> values(count);
    for (std::string& value : values) {
      value = clients.emplace_back(options_.url, kLongTime).run("BEGIN; " + sql);
    }
    for (Session& client : clients) client.run("COMMIT");
    return values;
  }

  std::string refusal() const {
    return error_of([&] { const Connection connection(options_.url, kLongTime); });
  }

  void expect_grants_to_arrive(Store& store) {
    const std::int64_t version = holder_.latest().version + 1;
    const GrantRequest request{"ann", granting("A", static_cast<int>(version)), "",
                               std::to_string(version)};
    EXPECT_TRUE(eventually([&] { return ask(store, &Store::change_grant, request).ok(); }));
    EXPECT_TRUE(eventually([&] { return holder_.latest().version == version; }));
  }

  const std::string direct_url_ = options_.url;
  test::TestPooler pooler_{postgres(), kSessions};
};

TEST_F(Pooler, TransactionModeIsRefusedWhicheverBackendItPicksAndNothingIsLeftInThePool) {
  const std::string leftovers =
      "SELECT (SELECT count(*) FROM pg_settings WHERE source = 'session'"
      "        AND name <> 'application_name') +"
      "       (SELECT count(*) FROM pg_locks WHERE locktype = 'advisory') +"
      "       (SELECT count(*) FROM pg_listening_channels())";
  for (const char* order : {"server_round_robin = 0\n", "server_round_robin = 1\n"}) {
    for (const int size : {1, 2, 3, 4}) {
      SCOPED_TRACE(order + std::to_string(size));
      pooler_.restart(std::string(kTransactions) + order +
                      "default_pool_size = " + std::to_string(size));
      on_each_backend(size, "SELECT 1");
      EXPECT_THAT(error_of([&] { const Store store(options_); }), HasSubstr(kAdvice));
      EXPECT_THAT(error_of([&] { migrate(options_.url); }), HasSubstr(kAdvice));
      EXPECT_THAT(on_each_backend(size, leftovers), testing::Each("0"));
    }
  }
  EXPECT_EQ(run_sql(direct_url_, "SELECT to_regnamespace('gasworks')"), "");
}

TEST_F(Pooler, StatementModeIsRefusedWithoutThePassword) {
  pooler_.restart("pool_mode = statement");
  EXPECT_THAT(refusal(), HasSubstr(kAdvice));
  EXPECT_THAT(refusal(), testing::Not(HasSubstr(pooler_.password())));
}

TEST_F(Pooler, TransactionModeIsRefusedEveryTimeInABusyPool) {
  for (const char* settings : {"default_pool_size = 1", "default_pool_size = 3",
                               "default_pool_size = 9\nserver_round_robin = 1"}) {
    pooler_.restart(std::string(kTransactions) + settings);
    std::atomic<bool> done = false;
    std::vector<std::future<void>> others(3);
    for (auto& other : others) {
      other = std::async(std::launch::async, [&] {
        Session client(options_.url, kLongTime);
        while (!done) client.run("SELECT pg_sleep(random() / 500)");
      });
    }
    for (int i = 0; i < 20; ++i) EXPECT_THAT(refusal(), HasSubstr(kAdvice)) << settings;
    done = true;
  }
}

TEST_F(Pooler, InSessionModeGrantsArriveAlsoAfterEitherSideRestarts) {
  Store store(options_);
  const Lease lease = join(store, holder_.request("ann")).lease;
  expect_grants_to_arrive(store);
  pooler_.restart(kSessions);
  expect_grants_to_arrive(store);
  postgres().restart();
  expect_grants_to_arrive(store);

  save(store, lease, with_gold(1));
  EXPECT_TRUE(store.close());
  EXPECT_TRUE(eventually([&] {
    return run_sql(direct_url_, "SELECT count(*) FROM pg_locks WHERE locktype = 'advisory'") == "0";
  }));
  Store next(options_);
  EXPECT_EQ(join(next, {"ann"}).profile.state, with_gold(1));
}

TEST_F(Pooler, TwoSessionsAreEnoughForAServer) {
  const std::string just_two = std::string(kSessions) + "default_pool_size = 2";
  pooler_.restart(just_two);
  Store store(options_);
  join(store, holder_.request("ann"));
  expect_grants_to_arrive(store);
  pooler_.restart(just_two);
  expect_grants_to_arrive(store);
}

TEST_F(Pooler, InSessionModeAServersNewSessionEndsItsOldOneAndNoOther) {
  migrate(options_.url);
  Database bystander(options_);
  Database old(options_);
  Database fresh(options_);
  bystander.attend(1, {});
  old.attend(2, {});
  fresh.attend(2, {});
  EXPECT_THROW(old.draw_server_number(), DatabaseError);
  EXPECT_NO_THROW(bystander.draw_server_number());
  EXPECT_NO_THROW(fresh.draw_server_number());
}

TEST_F(Pooler, AttemptsToConnectWhileTheDatabaseBehindItIsDownLeakNoResult) {
  pooler_.restart(std::string(kSessions) + "server_login_retry = 3600");
  EXPECT_EQ(refusal(), "no error");
  postgres().stop();
  const auto attempt = [&] {
    EXPECT_THROW(Connection(options_.url, std::chrono::seconds{1}), DatabaseError);
  };
  EXPECT_LE(heap_growth_per_call(attempt), 1000);
  postgres().restart();
}

TEST_F(Pooler, AStartupParameterThatItRejectsIsNamed) {
  options_.url += "?options=-cwork_mem%3D8MB";
  EXPECT_THAT(refusal(), HasSubstr("unsupported startup parameter"));
  EXPECT_THAT(refusal(), testing::Not(HasSubstr(pooler_.password())));
}

}  // namespace
}  // namespace gasworks::store
