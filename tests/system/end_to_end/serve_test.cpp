// How `gasworks serve` starts, reports on itself and stops.
#include <algorithm>
#include <csignal>
#include <filesystem>

#include "tests/support/postgres/test_postgres.h"
#include "tests/system/end_to_end/both_transports.h"

namespace gasworks::test {
namespace {

void expect_one_line(const Finished& run, int exit_code, const std::string& cause) {
  EXPECT_EQ(run.exit_code, exit_code);
  EXPECT_EQ(run.out, "");
  EXPECT_THAT(run.err, HasSubstr(cause));
  EXPECT_EQ(std::ranges::count(run.err, '\n'), 1) << run.err;
}

// The flags win over the variables, which keep it off the default ports and folder.
Finished try_to_serve(const std::string& pack, Words flags = {}) {
  const TemporaryFolder folder;
  flags.insert(flags.begin(), {"serve", pack});
  return run_gasworks(flags,
                      {"GASWORKS_GAME_PORT=0", "GASWORKS_ADMIN_PORT=0", "GASWORKS_METRICS_PORT=0",
                       "GASWORKS_WEB_PORT=0", "GASWORKS_DATA_DIR=" + folder.path().string()});
}

std::string health_of(const TestServer& server, int port) {
  const UnaryReply reply = call_grpc(server, port, "/grpc.health.v1.Health/Check", "");
  if (reply.message == "\x08\x01") return "SERVING";
  return reply.message == "\x08\x02" ? "NOT_SERVING" : "no answer";
}

TEST(Serve, ABadPackGetsOneLine) {
  const TemporaryFolder folder;
  const std::string pack = folder.write("pack.yaml", "pawns:\n  Hero: {abilities: [Fly]}\n");
  expect_one_line(try_to_serve(pack), 2, "pack.yaml:2:22: Hero: unknown ability \"Fly\"");
  expect_one_line(try_to_serve(folder.path() / "absent"), 2, "absent");
  expect_one_line(try_to_serve(folder.write("none.yaml", "effects: {}")), 2, "no pawn");
}

TEST(Serve, APortInUseGetsOneLineAndItsOwnerPlaysOn) {
  const TestServer owner;
  for (const auto& [flag, port] : {std::pair{"--game-port", owner.game_port()},
                                   {"--admin-port", owner.admin_port()},
                                   {"--metrics-port", owner.metrics_port()},
                                   {"--web-port", owner.web_port()}}) {
    expect_one_line(try_to_serve(kRangePack, {flag, std::to_string(port)}), 1,
                    std::to_string(port) + " (" + flag + "): Address already in use");
  }
  TestPlayer(owner, {"ann"}).catch_up();
}

TEST(Serve, AnUnreachableDatabaseGetsOneLineWithoutItsPassword) {
  const TemporaryFolder nothing_here;
  const Finished run = try_to_serve(
      kRangePack,
      {"--database-url", "postgresql://ann:hunter2@/game?host=" + nothing_here.path().string()});
  expect_one_line(run, 1, "database");
  EXPECT_THAT(run.err, testing::Not(HasSubstr("hunter2")));
}

TEST(Serve, ABadFlagGetsOneLine) {
  for (const auto& [flags, cause] :
       {std::pair<Words, std::string>{{"--tick-rate", "0"}, "0 is not between 10 and 128"},
        {{"--drain-seconds", "nan"}, "not a number"},
        {{"--game-port", "70000"}, "--game-port"},
        {{"--host", "example"}, "not an IP address"},
        {{"--limit", "speed=1"}, "no limit is called \"speed\""},
        {{"--token-key", "short"}, "at least 32 bytes"},
        {{"--token-key-file", "tests/absent"}, "tests/absent: No such file"},
        {{"--token-key-file", "tests"}, "tests: Is a directory"},
        {{"--tls-cert-file", "LICENSE"}, "needs both"},
        {{"--tls-cert-file", "LICENSE", "--tls-key-file", "LICENSE"}, "not a PEM certificate"},
        {{"--tick-rate", "0x20"}, "not a number"},
        {{"--data-dir", "LICENSE/data"}, "LICENSE is not a folder"},
        {{"--record", "LICENSE"}, "LICENSE is not a folder"},
        {{"--allow-origin", "https://play.example/"}, "not an origin"},
        {{"--token-key", ""}, "--token-key: the value is empty"},
        {{"--admin-token-file", ""}, "--admin-token-file: the value is empty"},
        {{"--database-url", ""}, "--database-url: the value is empty"},
        {{"--database-url", "mysql://ann:hunter2@/game"}, "malformed"},
        {{"--database-url", "postgresql://ann:hunter2/game?host=/nowhere"}, "port is not a number"},
        {{"--database-url-file", "postgresql://ann:hunter2@/game"}, "a URL was given"},
        {{"--admin-token-file", "a-long-hunter2/secret"}, "may be a secret): No such file"},
        {{"--token-key-file", "-----BEGIN KEY-----\nhunter2\n"}, "may be a secret"},
        {{"--databse-url", "postgresql://ann:hunter2@/game"}, "unknown option --databse-url"},
        {{"--admin-tokn=hunter2"}, "unknown option --admin-tokn"}}) {
    const Finished run = try_to_serve(kRangePack, flags);
    expect_one_line(run, 2, cause);
    EXPECT_THAT(run.err, testing::Not(HasSubstr("hunter2")));
  }
}

TEST(Serve, FlagsWinOverVariablesAndSecretsAreNotPrinted) {
  const Finished run = run_gasworks(
      {"serve", "--print-config", "--tick-rate", "60"},
      {"GASWORKS_PACK=arena", "GASWORKS_TICK_RATE=20", "GASWORKS_LIMIT=matches=7,idle_ms=9",
       "GASWORKS_INSECURE=false", "GASWORKS_DATABASE_URL=postgresql://ann:hunter2@/game"});
  ASSERT_EQ(run.exit_code, 0) << run.err;
  for (const char* setting : {"GASWORKS_PACK=arena\n", "GASWORKS_TICK_RATE=60\n", ",matches=7,",
                              ",idle_ms=9,", "GASWORKS_GAME_PORT=7777\n",
                              "GASWORKS_INSECURE=false\n", "GASWORKS_DATABASE_URL=(hidden)\n"}) {
    EXPECT_THAT(run.out, HasSubstr(setting));
  }
}

TEST(Serve, MetricsExistBeforeAnybodyPlays) {
  const TestServer server;
  for (const char* series :
       {"gasworks_matches", "gasworks_players", "gasworks_tick_duration_seconds_count",
        R"(gasworks_activations_total{result="ok"})",
        R"(gasworks_target_data_total{result="too_old"})",
        R"(gasworks_ability_refusals_total{ability="Shoot"})",
        R"(gasworks_database_errors_total{operation="save"})"}) {
    EXPECT_EQ(server.metric(series), 0) << series;
  }
  EXPECT_GT(server.metric("process_resident_memory_bytes"), 1e6);
  EXPECT_GT(server.metric("process_cpu_seconds_total"), 0);
  EXPECT_EQ(server.get("/elsewhere").status, 404);
}

TEST(Serve, BothGrpcPortsAnswerHealthAndReflection) {
  const TestServer server;
  const std::string list_services("\x3a\x00", 2);
  for (const auto& [port, service] : {std::pair{server.game_port(), "gasworks.v1.Game"},
                                      {server.admin_port(), "gasworks.v1.Admin"}}) {
    EXPECT_EQ(health_of(server, port), "SERVING");
    const auto reflect = [&, at = port](const std::string& request) {
      return call_grpc(server, at, "/grpc.reflection.v1alpha.ServerReflection/ServerReflectionInfo",
                       request)
          .message;
    };
    EXPECT_THAT(reflect(list_services), HasSubstr(service));
    EXPECT_THAT(reflect("\x22\x10gasworks.v1.Game"), HasSubstr("prediction_key"));
  }
}

TEST(Serve, JsonLogsCarryTheMatchAndThePlayer) {
  const TestServer server({.flags = {"--log-format", "json"}});
  const TestPlayer ann(server, {"a\"nn"});
  EXPECT_TRUE(server.logs(R"("match":")" + ann.welcome().match_id() +
                          R"(","player":"a\"nn","message":"joined"})"));
}

TEST(Serve, WithoutItsDatabaseItIsAliveButNotReadyAndMatchesGoOn) {
  TestPostgres postgres;
  const TestServer server({.database_url = postgres.new_database()});
  TestPlayer ann(server, {"ann"});
  postgres.stop();
  ASSERT_TRUE(eventually([&] { return server.get("/readyz").status == 503; }));

  EXPECT_EQ(server.get("/healthz").status, 200);
  ann.catch_up();
  const msg::Close refusal = refusal_of(server, {"bob"});
  EXPECT_THAT(refusal, closed_as(msg::CLOSE_REASON_UNAVAILABLE));
  EXPECT_TRUE(refusal.retryable());

  postgres.restart();
  ASSERT_TRUE(eventually([&] { return server.get("/readyz").status == 200; }));
  TestPlayer(server, {"bob"}).catch_up();
}

TEST_P(OverEachTransport, SigtermLetsAMatchFinishAndTakesNoNewOne) {
  TestServer server({.flags = {"--drain-seconds", "600"}});
  TestPlayer ann = join(server, {"ann"});
  server.process().signal(SIGTERM);
  ann.wait_until([&] { return ann.updates().back().has_draining(); });

  EXPECT_EQ(server.get("/readyz").status, 503);
  EXPECT_EQ(server.get("/healthz").status, 200);
  EXPECT_EQ(health_of(server, server.game_port()), "NOT_SERVING");
  EXPECT_THAT(refusal_of(server, {"bob"}, GetParam()), closed_as(msg::CLOSE_REASON_SHUTTING_DOWN));

  TestPlayer reconnected = join(server, {"ann"});
  reconnected.catch_up();
  reconnected.leave();
  EXPECT_EQ(server.process().wait(), 0);
}

TEST_P(OverEachTransport, AtTheDrainsDeadlinePlayersAreToldAndSaved) {
  TestServer server({.flags = {"--drain-seconds", "0.2"}});
  TestPlayer ann = join(server, {"ann", 1});
  const TestPlayer bob = join(server, {"bob", 2});
  ann.target_verdict(ann.shoot("Shoot", bob.entity(), 0));
  server.process().signal(SIGTERM);

  ann.wait_for_close();
  EXPECT_EQ(ann.updates().back().result().reason(), msg::END_REASON_SHUTDOWN);
  EXPECT_EQ(server.process().wait(), 0);

  server.restart();
  const TestPlayer again = join(server, {"ann"});
  EXPECT_EQ(again.attribute(again.entity(), "Mana"), 90);
}

TEST(Serve, CtrlCStopsThePrivateDatabaseToo) {
  const TemporaryFolder folder;
  TestServer server({.flags = {"--data-dir", folder.path() / "data"}, .embedded_database = true});
  const std::string out = server.process().out();
  const std::size_t start = out.find_first_not_of(' ', out.find("database:") + 9);
  const std::string url = out.substr(start, out.find('\n', start) - start);
  const pid_t backend = std::stoi(run_sql(url, "select min(pid) from pg_stat_activity"));
  const TestPlayer ann(server, {"ann"});

  server.process().signal(SIGINT);
  EXPECT_EQ(server.process().wait(), 0);
  EXPECT_FALSE(std::filesystem::exists("/proc/" + std::to_string(backend)));
  EXPECT_ANY_THROW(run_sql(url, "select 1"));
}

}  // namespace
}  // namespace gasworks::test
