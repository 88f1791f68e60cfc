// `gasworks bots` itself, against the real server.
#include <gmock/gmock.h>

#include <csignal>
#include <nlohmann/json.hpp>

#include "tests/support/server/test_server.h"

namespace gasworks::loadtest {
namespace {

using testing::HasSubstr;

class BotsCommand : public testing::Test {
 protected:
  // Plays until the server has counted `wanted` more in `series`, however long that takes.
  nlohmann::json play_until(const std::string& series, double wanted, const test::Words& flags) {
    test::Words command{test::gasworks_binary(), "bots", "--seconds", "0", "--json", "--server",
                        server.game_address()};
    command.insert(command.end(), flags.begin(), flags.end());
    const double enough = server.metric(series) + wanted;
    test::Process bots(command);
    EXPECT_TRUE(test::eventually([&] { return server.metric(series) >= enough; })) << bots.err();
    bots.signal(SIGTERM);
    EXPECT_EQ(bots.wait(), 0) << bots.err();
    return nlohmann::json::parse(bots.out());
  }

  test::TestServer server{{.pack = "examples/arena"}};
};

TEST_F(BotsCommand, HonestHitsAreAcceptedOverASlowLineAndTheBotsLeaveWhenStopped) {
  const std::string missing = R"(gasworks_untimely_frames_total{problem="missing"})";
  const test::TemporaryFolder folder;
  const nlohmann::json summary =
      play_until(R"(gasworks_target_data_total{result="valid"})", 200,
                 {"--players", "10", "--behaviour", "strafe", "--latency", "150", "--jitter", "20",
                  "--html", (folder.path() / "report.html").string()});
  EXPECT_EQ(summary.at("errors"), 0);
  EXPECT_GT(summary.at("ticks"), 0);
  EXPECT_GT(summary.at("claims"), 50);
  // A frame that misses its tick, as on a busy machine, is judged from another place. While they
  // find their clocks, the bots each miss seven or so.
  const double missed = std::max(server.metric(missing) - 10 * 4, 0.0);
  EXPECT_GE(summary.at("accepted").get<double>(), summary.at("claims").get<double>() - missed / 8);
  EXPECT_THAT(folder.read("report.html"), HasSubstr("<polyline"));
  EXPECT_TRUE(test::eventually([&] { return server.metric("gasworks_players") == 0; }));
}

TEST_F(BotsCommand, FalseHitsAreRefusedCountedAndLogged) {
  const nlohmann::json summary = play_until(
      R"(gasworks_target_data_total{result="no_line_of_sight"})", 20,
      {"--players", "10", "--cheat", "wall,range,target,backdate,replay", "--latency", "50"});
  EXPECT_GE(summary.at("claims"), 15);
  EXPECT_EQ(summary.at("accepted"), 0);
  EXPECT_EQ(server.metric(R"(gasworks_target_data_total{result="valid"})"), 0);
  EXPECT_TRUE(server.logs("no_line_of_sight"));
}

TEST_F(BotsCommand, BadFlagsExitTwoAndNameTheChoices) {
  const test::Words environment{"GASWORKS_SERVER=" + server.game_address()};
  const test::Finished cheat = test::run_gasworks({"bots", "--cheat", "walls"}, environment);
  EXPECT_EQ(cheat.exit_code, 2);
  EXPECT_THAT(cheat.err, HasSubstr("\"walls\" is not one of wall, range"));
  for (const test::Words& words : {test::Words{"bots", "--players", "0"},
                                   {"bots", "--seconds", "nan"},
                                   {"bots", "--server", "nowhere"},
                                   {"bots", "--thin", "--cheat", "wall"},
                                   {"bots", "--token-key-file", "no/such/file"},
                                   {"bots", "--html", "no/such/folder/report.html"}}) {
    EXPECT_EQ(test::run_gasworks(words, environment).exit_code, 2) << testing::PrintToString(words);
  }
}

TEST(BotsWithTokens, AServerThatWantsTokensRefusesBotsWithoutAKeyAndTakesThoseWithOne) {
  const test::TemporaryFolder folder;
  const std::string key = folder.write("key", std::string(32, 'k'));
  const test::TestServer server({.flags = {"--token-key-file", key}});
  const test::Words command{
      test::gasworks_binary(), "bots", "--players", "1", "--seconds", "0", "--server",
      server.game_address()};

  const test::Finished refused = test::run_program(command);
  EXPECT_EQ(refused.exit_code, 1);
  EXPECT_THAT(refused.err, HasSubstr("unauthenticated"));

  test::Words with_key = command;
  with_key.insert(with_key.end(), {"--token-key-file", key});
  test::Process bots(with_key);
  EXPECT_TRUE(test::eventually(
      [&] { return server.metric(R"(gasworks_activations_total{result="ok"})") > 0; }));
  bots.signal(SIGINT);
  EXPECT_EQ(bots.wait(), 0) << bots.err();
}

}  // namespace
}  // namespace gasworks::loadtest
