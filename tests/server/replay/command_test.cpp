// serve --record and gasworks replay, with the real binary.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>
#include <filesystem>

#include "tests/support/server/test_player.h"
#include "tests/support/server/test_server.h"

namespace gasworks::test {
namespace {

TEST(ReplayCommand, ARecordedMatchIsCheckedAndItsRefusedShotExplained) {
  const TemporaryFolder folder;
  TestServer server({.flags = {"--record", folder.path().string()}});
  {
    TestPlayer ana(server, {.player = "ana", .team = 1});
    const TestPlayer hidden(server, {.player = "cy", .team = 3});
    ASSERT_EQ(ana.target_verdict(ana.shoot("Shoot", hidden.entity(), 90)),
              msg::TARGET_RESULT_MISSED);
    server.process().signal(SIGINT);
    ASSERT_EQ(server.process().wait(), 0);
  }

  const std::string file = std::filesystem::directory_iterator(folder.path())->path().string();
  const Finished replayed = run_gasworks({"replay", file, "--explain", "ana"});
  EXPECT_EQ(replayed.exit_code, 0) << replayed.err;
  EXPECT_THAT(
      replayed.out,
      testing::AllOf(testing::HasSubstr("Shoot's target data was refused: no_line_of_sight"),
                     testing::HasSubstr("found:   hits []"),
                     testing::HasSubstr("every tick's state matches"),
                     testing::Not(testing::HasSubstr("cut short"))));
  EXPECT_EQ(run_gasworks({"replay", file, "--explain", "nobody"}).exit_code, 2);
  using std::filesystem::perms;
  EXPECT_EQ(std::filesystem::status(file).permissions() & perms::others_all, perms::none);
}

TEST(ReplayCommand, TheFileOfAKilledServerPlaysUpToTheCut) {
  const TemporaryFolder folder;
  TestServer server({.flags = {"--record", folder.path().string()}});
  const TestPlayer ana(server, {.player = "ana"});
  const auto replay_it = [&folder] {
    const std::filesystem::directory_iterator files(folder.path());
    return files != end(files) ? run_gasworks({"replay", files->path().string()}) : Finished{};
  };
  ASSERT_TRUE(eventually([&] { return replay_it().out.find("\"ana\"") != std::string::npos; }));
  server.process().signal(SIGKILL);
  server.process().wait();

  const Finished replayed = replay_it();
  EXPECT_EQ(replayed.exit_code, 0) << replayed.err;
  EXPECT_THAT(replayed.out, testing::AllOf(testing::HasSubstr("played up to the cut"),
                                           testing::Not(testing::HasSubstr(": 0 ticks"))));
}

TEST(ReplayCommand, AFileThatIsNoReplayIsBadInput) {
  const Finished replayed = run_gasworks({"replay", kRangePack});
  EXPECT_EQ(replayed.exit_code, 2);
  EXPECT_THAT(replayed.err, testing::HasSubstr("range.yaml: it is not a Gasworks replay"));
}

}  // namespace
}  // namespace gasworks::test
