// Who may call the admin API.
#include "tests/support/admin/admin_calls.h"
#include "tests/support/postgres/test_postgres.h"

namespace gasworks::test {
namespace {

constexpr const char* kOldToken = "the-old-admin-token";
constexpr const char* kNewToken = "the-new-admin-token";

TEST(AdminCredential, EveryMethodNeedsAnAdminTokenAndAPlayersIsNotOne) {
  const TemporaryFolder folder;
  const std::string key = folder.write("key", std::string(32, 'k'));
  const TestServer server(
      {.flags = {"--admin-token-file", folder.write("old", kOldToken), "--admin-token-file",
                 folder.write("new", kNewToken), "--token-key-file", key}});
  const Finished minted = run_gasworks({"token", "ann", "--token-key-file", key});
  ASSERT_EQ(minted.exit_code, 0) << minted.err;
  const std::string players = minted.out.substr(0, minted.out.find('\n'));

  const auto& service = *v1::GrantAbilityRequest::descriptor()->file()->service(0);
  for (int i = 0; i < service.method_count(); ++i) {
    const auto& request = *google::protobuf::MessageFactory::generated_factory()->GetPrototype(
        service.method(i)->input_type());
    for (const std::string& token : Words{"", "the-old-admin", players}) {
      EXPECT_EQ(status_of(admin_of(server, token), request), grpc::UNAUTHENTICATED)
          << service.method(i)->name();
    }
  }
  for (const char* token : {kOldToken, kNewToken}) {
    EXPECT_EQ(status_of(admin_of(server, token), grant_of("ann", "Heal")), grpc::OK);
    EXPECT_THAT(server.log(), testing::Not(HasSubstr(token)));
  }
  const admin::Client at_game_port({.address = server.game_address(), .token = kNewToken});
  EXPECT_EQ(status_of(at_game_port, grant_of("ann", "Heal")), grpc::UNIMPLEMENTED);
}

TEST(AdminCredential, NoSecretIsPrintedAtTheMostTalkativeLevelWhateverIsTried) {
  const std::string key(32, 'k');
  const std::string wrong = "a-token-for-some-other-server";
  TestPostgres postgres;
  TestServer server(
      {.flags = {"--admin-token", kNewToken, "--token-key", key, "--log-level", "debug"},
       .database_url = postgres.url() + "&password=hunter2"});
  const std::string minted = run_gasworks({"token", "ann", "--token-key", key}).out;
  const std::string token = minted.substr(0, minted.find('\n'));
  const TestPlayer ann(server, {.token = token});
  refusal_of(server, {.token = token + "x"});
  refusal_of(server, {.token = kNewToken});
  for (const std::string& tried : Words{kNewToken, wrong, token})
    status_of(admin_of(server, tried), grant_of("ann", "Heal"));
  postgres.kill();
  ASSERT_TRUE(server.logs("saves wait"));
  postgres.restart();
  ASSERT_TRUE(server.logs("the database is back"));

  const std::string printed = server.log() + server.process().out() + server.get("/metrics").body;
  for (const std::string& secret : Words{key, kNewToken, wrong, "eyJ", "hunter2"}) {
    EXPECT_THAT(printed, testing::Not(HasSubstr(secret)));
  }
}

TEST(AdminCredential, AServerWithNoTokenSaysSoToACallerWithOne) {
  const TestServer server;
  EXPECT_EQ(status_of(admin_of(server, kNewToken), grant_of("ann", "Heal")), grpc::UNAUTHENTICATED);
}

TEST(AdminCredential, TheCommandSpeaksTlsAndTakesItsTokenFromAFileOrAVariable) {
  const TemporaryFolder folder;
  const std::string file = folder.write("token", std::string(kNewToken) + "\n");
  const TestServer server({.flags = {"--admin-token-file", file}, .tls = true});
  const std::string& authority = server.certificate_file();
  EXPECT_EQ(run_admin(server, {"--tls-ca", authority, "matches", "--token-file", file}).exit_code,
            0);
  const Words variable = {std::string("GASWORKS_ADMIN_TOKEN=") + kNewToken};
  EXPECT_EQ(run_admin(server, {"matches", "--tls-ca", authority}, variable).exit_code, 0);
  EXPECT_EQ(run_admin(server, {"matches", "--tls"}, variable).exit_code, 1);
  EXPECT_EQ(run_admin(server, {"matches"}, variable).exit_code, 1);
  EXPECT_THAT(run_admin(server, {"matches", "--tls-ca", authority}).err,
              HasSubstr("needs its admin token"));
}

}  // namespace
}  // namespace gasworks::test
