// The private PostgreSQL.
#include "server/store/embedded_cluster.h"

#include <csignal>
#include <fstream>

#include "tests/server/store/store_fixture.h"

namespace gasworks::store {
namespace {

class Embedded : public testing::Test {
 protected:
  ~Embedded() override { std::filesystem::remove_all(parent_); }

  pid_t postmaster() const {
    pid_t id = 0;
    std::ifstream(data_dir_ / "postgres/data/postmaster.pid") >> id;
    return id;
  }

  // Its parent is closed to other users, and its path is too long for a socket.
  std::filesystem::path parent_ = test::make_private_folder();
  std::filesystem::path data_dir_ = parent_ / ("it's a, \"b\" $c " + std::string(120, 'x'));
};

TEST_F(Embedded, RunsInAnAwkwardFolderForOneServerAndKeepsItsDataThroughACrash) {
  pid_t first = 0;
  {
    const EmbeddedCluster cluster(data_dir_);
    run_sql(cluster.url(), "CREATE TABLE kept AS SELECT 7 AS n");
    EXPECT_EQ(run_sql(cluster.url(), "SHOW listen_addresses"), "");
    EXPECT_THAT(error_of([&] { const EmbeddedCluster second(data_dir_); }),
                HasSubstr("another server is using"));
    first = postmaster();
  }
  ASSERT_GT(first, 0);
  EXPECT_NE(::kill(first, 0), 0);

  std::atomic<bool> restarted = false;
  const EmbeddedCluster again(data_dir_, [&](LogLevel, std::string_view) { restarted = true; });
  ASSERT_GT(postmaster(), 0);
  ::kill(postmaster(), SIGKILL);
  ASSERT_TRUE(eventually([&] { return restarted.load(); }));
  EXPECT_EQ(run_sql(again.url(), "SELECT n FROM kept"), "7");
}

TEST_F(Embedded, AFolderThatCannotBeMadeIsNamed) {
  std::ofstream(parent_ / "file") << "not a folder";
  EXPECT_THAT(error_of([&] { const EmbeddedCluster cluster(parent_ / "file/data"); }),
              HasSubstr("file/data: Not a directory"));
}

}  // namespace
}  // namespace gasworks::store
