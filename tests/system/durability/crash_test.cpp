// kill -9 of the server and of PostgreSQL.
#include <csignal>
#include <iostream>

#include "tests/system/durability/granters.h"

namespace gasworks::test {
namespace {

TEST(Crash, NoAcknowledgedGrantIsLostAndNoRetriedOneIsAppliedTwice) {
  const int kills = variable_or("GASWORKS_TEST_KILLS", 8);
  TestPostgres postgres;
  TestServer server({.database_url = postgres.url()});
  Granters granters;
  int in_doubt = 0;
  for (int kill = 0; kill < kills; ++kill) {
    const int enough = granters.acknowledged + 20 + kill * 7 % 30;
    granters.start(server, /*give_up=*/true);
    ASSERT_TRUE(eventually([&] { return granters.acknowledged >= enough; }));
    if (kill % 2 == 0) {
      server.process().signal(SIGKILL);
      granters.stop();
      server.restart();
    } else {
      postgres.kill();
      granters.stop();
      postgres.restart();
      ASSERT_TRUE(eventually([&] { return server.get("/readyz").status == 200; }));
    }
    in_doubt += granters.stored_unacknowledged(server);
  }
  granters.expect_each_stored_once(server);
  EXPECT_GT(granters.failed, 0);
  std::cout << kills << " kills, " << granters.acknowledged << " grants, " << granters.failed
            << " retried, " << in_doubt << " of them already stored\n";
}

// The lock on the cluster's folder lasts while any of its processes does.
bool postgres_runs_in(const std::filesystem::path& data_dir) {
  return run_program({"flock", "--nonblock", data_dir / "postgres", "true"}).exit_code != 0;
}

TEST(Crash, TheEmbeddedDatabaseEndsWithItsServerHoweverThatEnds) {
  const TemporaryFolder folder;
  const std::filesystem::path data = folder.path() / std::string(100, 'd');
  TestServer server({.pack = kCampPack, .flags = {"--data-dir", data}, .embedded_database = true});
  admin_says(server, {"grant", "ann", "Blink"});
  server.restart();  // At once, while the old PostgreSQL is still shutting down.
  {
    TestPlayer ann(server, {"ann"});
    use(ann, "Blink");
  }

  const Finished second =
      run_gasworks({"serve", kCampPack, "--data-dir", data, "--game-port", "0", "--admin-port", "0",
                    "--metrics-port", "0", "--web-port", "0"});
  EXPECT_EQ(second.exit_code, 1);
  EXPECT_THAT(second.err, HasSubstr("another server is using the data folder"));
  EXPECT_TRUE(postgres_runs_in(data));

  server.process().signal(SIGKILL);
  EXPECT_TRUE(eventually([&] { return !postgres_runs_in(data); }));

  server.restart();
  TestPlayer ann(server, {"ann"});
  use(ann, "Work");
  server.process().signal(SIGINT);
  EXPECT_EQ(server.process().wait(), 0);
  EXPECT_FALSE(postgres_runs_in(data));

  server.restart();
  EXPECT_EQ(profile_of(server, "ann").attributes().at("Gold"), 10);
}

}  // namespace
}  // namespace gasworks::test
