// A real server behind a real pgbouncer.
#include "tests/support/admin/admin_calls.h"
#include "tests/support/postgres/test_pooler.h"

namespace gasworks::test {
namespace {

class BehindAPooler : public testing::Test {
 protected:
  TestPostgres postgres_;
  TestPooler pooler_{postgres_, "pool_mode = session"};
  const std::string url_ = pooler_.url_for(postgres_.url());
};

TEST_F(BehindAPooler, ServeAndMigrateRefuseTransactionModeAndSayWhatToDo) {
  pooler_.restart("pool_mode = transaction");
  for (const Words& command : {Words{"migrate", "--database-url", url_},
                               {"serve", kCampPack, "--database-url", url_, "--game-port=0",
                                "--admin-port=0", "--metrics-port=0", "--web-port=0"}}) {
    const Finished run = run_gasworks(command);
    EXPECT_EQ(run.exit_code, 1);
    EXPECT_THAT(run.err, HasSubstr("set pool_mode = session"));
    EXPECT_THAT(run.out, IsEmpty());
  }
}

TEST_F(BehindAPooler, AServerIsNotReadyWhileTheModeIsWrongAndCarriesOnOnceItIsRight) {
  TestServer server({.pack = kCampPack, .database_url = url_});
  TestPlayer ann(server, {"ann"});
  admin_says(server, {"grant", "ann", "Blink"});
  ann.wait_until([&] { return ann.has_ability("Blink"); });

  pooler_.restart("pool_mode = transaction");
  ASSERT_TRUE(server.logs("set pool_mode = session"));
  EXPECT_EQ(server.get("/readyz").status, 503);
  EXPECT_EQ(status_of(admin_of(server), grant_of("ann", "Wave")), grpc::UNAVAILABLE);

  pooler_.restart("pool_mode = session");
  ASSERT_TRUE(eventually([&] { return server.get("/readyz").status == 200; }));
  admin_says(server, {"revoke", "ann", "Blink"});
  ann.wait_until([&] { return !ann.has_ability("Blink"); });
}

}  // namespace
}  // namespace gasworks::test
