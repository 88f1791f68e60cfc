// `gasworks bots` itself, against the real server.
#include <gmock/gmock.h>

#include <csignal>
#include <nlohmann/json.hpp>

#include "tests/support/admin/admin_calls.h"
#include "tests/support/server/test_server.h"

namespace gasworks::loadtest {
namespace {

using testing::HasSubstr;

std::string websocket_address(const test::TestServer& server) {
  const std::string scheme = server.certificate_file().empty() ? "ws" : "wss";
  return scheme + "://127.0.0.1:" + std::to_string(server.web_port()) + "/play";
}

// Plays until the server has counted `wanted` more in `series`, however long that takes.
nlohmann::json play_until(const test::TestServer& server, const std::string& series, double wanted,
                          const test::Words& flags) {
  test::Words command{test::gasworks_binary(), "bots", "--seconds", "0", "--json"};
  command.insert(command.end(), flags.begin(), flags.end());
  const double enough = server.metric(series) + wanted;
  test::Process bots(command, {"GASWORKS_SERVER=" + server.game_address()});
  EXPECT_TRUE(test::eventually([&] { return server.metric(series) >= enough; })) << bots.err();
  bots.signal(SIGTERM);
  EXPECT_EQ(bots.wait(), 0) << bots.err();
  return nlohmann::json::parse(bots.out());
}

class BotsCommand : public testing::Test {
 protected:
  test::TestServer server{{.pack = "examples/arena"}};
};

TEST_F(BotsCommand, HonestHitsAreAcceptedOverASlowLineAndTheBotsLeaveWhenStopped) {
  const std::string missing = R"(gasworks_untimely_frames_total{problem="missing"})";
  const test::TemporaryFolder folder;
  const nlohmann::json summary =
      play_until(server, R"(gasworks_target_data_total{result="valid"})", 300,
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
      server, R"(gasworks_target_data_total{result="no_line_of_sight"})", 20,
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
                                   {"bots", "--server", "http://127.0.0.1:1/play"},
                                   {"bots", "--server", "ws://127.0.0.1:1", "--tls"},
                                   {"bots", "--tls-ca", "README.md"},
                                   {"bots", "--thin", "--cheat", "wall"},
                                   {"bots", "--token-key-file", "no/such/file"},
                                   {"bots", "--html", "no/such/folder/report.html"}}) {
    EXPECT_EQ(test::run_gasworks(words, environment).exit_code, 2) << testing::PrintToString(words);
  }
}

TEST_F(BotsCommand, AWarmUpIsLeftOutOfTheSummaryAndAThresholdSetsTheExitCode) {
  // With 100 ms added, no verdict can come within 50.
  test::Process bots({test::gasworks_binary(), "bots", "--thin", "--players", "1", "--json",
                      "--warm-up", "2", "--seconds", "0", "--latency", "100", "--max-verdict-ms",
                      "50", "--server", websocket_address(server)});
  ASSERT_TRUE(test::eventually([&] { return bots.err().starts_with("measuring"); }));
  const double enough = server.metric("gasworks_player_ticks_total") + 30;
  ASSERT_TRUE(
      test::eventually([&] { return server.metric("gasworks_player_ticks_total") >= enough; }));
  bots.signal(SIGTERM);
  EXPECT_EQ(bots.wait(), 1);
  EXPECT_THAT(bots.err(), HasSubstr("1% of verdicts took"));
  const nlohmann::json summary = nlohmann::json::parse(bots.out());
  EXPECT_LE(summary.at("requests_sent"), 30 * (summary.at("seconds").get<double>() + 1));
}

TEST_F(BotsCommand, APortOfTheWrongKindIsAnErrorThatNamesIt) {
  const std::string web = "127.0.0.1:" + std::to_string(server.web_port());
  for (const std::string& address : {web, "ws://" + web + "/nothing", "wss://" + web}) {
    const test::Finished run = test::run_gasworks({"bots", "--thin", "--server", address});
    EXPECT_EQ(run.exit_code, 1) << address;
    EXPECT_THAT(run.err, HasSubstr("unreachable: " + web)) << address;
  }
}

TEST_F(BotsCommand, TheLimitOnOpenFilesIsRaisedOrSaidToBeTooLow) {
  const auto run_under = [&](const std::string& limit) {
    return test::run_program({"/bin/sh", "-c", "ulimit " + limit + " && exec \"$@\"", "sh",
                              test::gasworks_binary(), "bots", "--thin", "--players", "30",
                              "--seconds", "0.1", "--server", server.game_address()});
  };
  const test::Finished hard = run_under("-n 20");
  EXPECT_EQ(hard.exit_code, 2);
  EXPECT_THAT(hard.err, HasSubstr("30 bots need 92 open files, and this process may have 20"));
  const test::Finished soft = run_under("-Sn 20");
  EXPECT_THAT(soft.out, HasSubstr("30 bots played"));
  EXPECT_THAT(soft.out, testing::Not(HasSubstr("open files")));
}

class BotsOverEachTransport : public testing::TestWithParam<bool> {};
INSTANTIATE_TEST_SUITE_P(WithAndWithoutTls, BotsOverEachTransport, testing::Bool());

TEST_P(BotsOverEachTransport, BothKindsShareThemselvesAmongGrpcAndWebSocketAndLeave) {
  const test::TestServer server({.pack = "examples/arena", .tls = GetParam()});
  test::Words flags{"--players", "4", "--server",
                    server.game_address() + "," + websocket_address(server)};
  if (GetParam()) {
    const test::Finished untrusting = test::run_gasworks(
        {"bots", "--thin", "--players", "1", "--server", websocket_address(server)});
    EXPECT_THAT(untrusting.err, HasSubstr("certificate"));
    flags.insert(flags.end(), {"--tls-ca", server.certificate_file()});
  }
  for (const bool thin : {false, true}) {
    if (thin) flags.emplace_back("--thin");
    const nlohmann::json summary = play_until(server, "gasworks_player_ticks_total", 180, flags);
    EXPECT_EQ(summary.at("joins"), 4) << thin;
    EXPECT_GT(summary.at("verdicts"), 0) << thin;
    EXPECT_TRUE(test::eventually([&] { return server.metric("gasworks_players") == 0; }));
  }
}

TEST(BotsWithTokens, AServerThatWantsTokensRefusesBotsWithoutAKeyAndTakesThoseWithOne) {
  const test::TemporaryFolder folder;
  const std::string key = folder.write("key", std::string(32, 'k'));
  const test::TestServer server({.flags = {"--token-key-file", key}});
  ASSERT_EQ(test::run_admin(server, {"create-match", "final"}).exit_code, 0);
  const test::Words command{
      test::gasworks_binary(), "bots", "--players", "1", "--seconds", "0", "--server",
      server.game_address()};

  const test::Finished refused = test::run_program(command);
  EXPECT_EQ(refused.exit_code, 1);
  EXPECT_THAT(refused.err, HasSubstr("unauthenticated"));

  test::Words with_key = command;
  with_key.insert(with_key.end(), {"--token-key-file", key, "--match", "final"});
  test::Process bots(with_key);
  EXPECT_TRUE(test::eventually(
      [&] { return server.metric(R"(gasworks_activations_total{result="ok"})") > 0; }));
  bots.signal(SIGINT);
  EXPECT_EQ(bots.wait(), 0) << bots.err();
}

}  // namespace
}  // namespace gasworks::loadtest
