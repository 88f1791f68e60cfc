// Who is let in: tokens, TLS, origins and addresses.
#include "tests/system/end_to_end/both_transports.h"

namespace gasworks::test {
namespace {

constexpr const char* kJoinSecret = "a-join-secret-of-thirty-two-bytes";
constexpr const char* kOtherSecret = "another-secret-of-thirty-two-bytes";
constexpr const char* kAdminToken = "an-admin-token-of-some-length";
// Signed with kJoinSecret for ann, and good until 2001; and the same, unsigned, until 2100.
constexpr const char* kExpiredToken =
    "eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9."
    "eyJzdWIiOiJhbm4iLCJhdWQiOiJnYXN3b3JrcyIsImV4cCI6MTAwMDAwMDAwMH0."
    "TGlW87mVC8BLVKgyR8cRCmoZVxsy04xjLtynLLpo_Mk";
constexpr const char* kUnsignedToken =
    "eyJhbGciOiJub25lIiwidHlwIjoiSldUIn0."
    "eyJzdWIiOiJhbm4iLCJhdWQiOiJnYXN3b3JrcyIsImV4cCI6NDEwMjQ0NDgwMH0.";

std::string mint(Words words, const std::string& secret = kJoinSecret) {
  words.insert(words.begin(), "token");
  const Finished run = run_gasworks(words, {"GASWORKS_TOKEN_KEY=" + secret});
  EXPECT_EQ(run.exit_code, 0) << run.err;
  return run.out.substr(0, run.out.find('\n'));
}

TEST_P(OverEachTransport, TheTokenSaysWhoThePlayerIsWhateverTheClientSays) {
  const TestServer server({.flags = {"--token-key", kJoinSecret}});
  ASSERT_EQ(run_admin(server, {"create-match", "final"}).exit_code, 0);
  const std::string token = mint({"ann", "--match", "final", "--team", "2"});
  const TestPlayer ann =
      join(server, {.player = "bob", .team = 1, .token = token, .pawn = "Giant"});

  EXPECT_EQ(ann.welcome().player_id(), "ann");
  EXPECT_EQ(ann.welcome().match_id(), "final");
  EXPECT_EQ(ann.welcome().team(), 2U);
  EXPECT_EQ(ann.attribute(ann.entity(), "Health"), 100);
}

TEST_P(OverEachTransport, OnlyATokenMakesASpectatorAndSaysWhomItFollows) {
  const TestServer server({.flags = {"--token-key", kJoinSecret}});
  ASSERT_EQ(run_admin(server, {"create-match", "final"}).exit_code, 0);
  const TestPlayer ann = join(server, {.token = mint({"ann", "--match", "final", "--team", "1"})});
  const TestPlayer hidden =
      join(server, {.token = mint({"cy", "--match", "final", "--team", "3"})});
  const auto fans_token = [](const std::string& fan) {
    return mint({fan, "--match", "final", "--spectate", "team:1"});
  };

  const TestPlayer fan = join(server, {.token = fans_token("fan"), .spectate = "all"});
  EXPECT_TRUE(fan.welcome().spectating());
  EXPECT_EQ(fan.attribute(ann.entity(), "Health"), 100);
  EXPECT_EQ(fan.attribute(hidden.entity(), "Health"), std::nullopt);
  EXPECT_EQ(server.metric("gasworks_players"), 2);

  EXPECT_THAT(refusal_of(server, {.token = mint({"bob", "--match", "final"}), .spectate = "all"},
                         GetParam())
                  .message(),
              HasSubstr("not a spectator's"));
  EXPECT_THAT(refusal_of(server, {.token = fans_token("cy")}, GetParam()).message(),
              HasSubstr("cannot watch"));
}

TEST_P(OverEachTransport, BadTokensAreRefusedAndNeverLogged) {
  const TestServer server({.flags = {"--token-key", kJoinSecret}});
  ASSERT_EQ(run_admin(server, {"create-match", "final"}).exit_code, 0);
  for (const auto& [token, cause] : {std::pair<std::string, std::string>{"", "needs a join token"},
                                     {"let me in", "not a JWT"},
                                     {kExpiredToken, "expired"},
                                     {kUnsignedToken, "not signed"},
                                     {mint({"ann"}, kOtherSecret), "not signed"},
                                     {mint({"ann", "--token-audience", "shop"}), "audience"},
                                     {mint({"ann", "--match", "heat"}), "not for that match"},
                                     {mint({"ann"}), "not for that match"}}) {
    EXPECT_THAT(refusal_of(server, {.match = "final", .token = token}, GetParam()),
                closed_as(msg::CLOSE_REASON_UNAUTHENTICATED, cause));
  }
  ASSERT_TRUE(server.logs("not for that match"));
  EXPECT_THAT(server.log(), testing::Not(testing::AnyOf(HasSubstr("eyJ"), HasSubstr(kJoinSecret))));
  EXPECT_EQ(server.metric("gasworks_players"), 0);
}

TEST(Authentication, ATokenForNoMatchLetsItsPlayerBackIntoTheOneItWasGiven) {
  const TestServer server({.flags = {"--token-key", kJoinSecret}});
  const std::string token = mint({"ann"});
  const TestPlayer first(server, {.token = token});
  const TestPlayer second(server, {.match = first.welcome().match_id(), .token = token});
  EXPECT_TRUE(second.welcome().resumed());
}

TEST(Authentication, AKeyFileThatChangesIsTakenUpAndABadOneIsNot) {
  const TemporaryFolder folder;
  const std::string file = folder.write("key", std::string(kJoinSecret) + "\n");
  const TestServer server({.flags = {"--token-key-file", file}});
  TestPlayer ann(server, {.token = mint({"ann"})});

  folder.write("key", kOtherSecret);
  ASSERT_TRUE(server.logs("the token keys have changed"));
  folder.write("key", "");
  ASSERT_TRUE(server.logs("keeping its last key"));

  EXPECT_THAT(refusal_of(server, {.token = mint({"bob"})}),
              closed_as(msg::CLOSE_REASON_UNAUTHENTICATED));
  const TestPlayer bob(server, {.token = mint({"bob"}, kOtherSecret)});
  ann.catch_up();
}

TEST(Authentication, AKeyFileThatHasGoneDoesNotHoldUpTheOthers) {
  const TemporaryFolder folder;
  const std::string gone = folder.write("gone", std::string(32, 'g'));
  const TestServer server(
      {.flags = {"--token-key-file", gone, "--token-key-file", folder.write("key", kJoinSecret)}});
  std::filesystem::remove(gone);
  folder.write("key", kOtherSecret);
  ASSERT_TRUE(server.logs("the token keys have changed"));

  EXPECT_THAT(refusal_of(server, {.token = mint({"bob"})}),
              closed_as(msg::CLOSE_REASON_UNAUTHENTICATED));
  const TestPlayer bob(server, {.token = mint({"bob"}, kOtherSecret)});
}

TEST(Authentication, AnEmptyVariableTurnsNoCredentialOff) {
  const Words check{"serve", kRangePack, "--print-config"};
  for (const std::string name : {"TOKEN_KEY", "TOKEN_KEY_FILE", "ADMIN_TOKEN", "ADMIN_TOKEN_FILE",
                                 "DATABASE_URL", "DATABASE_URL_FILE", "TLS_CERT_FILE"}) {
    const Finished run = run_gasworks(check, {"GASWORKS_" + name + "="});
    EXPECT_EQ(run.exit_code, 2);
    EXPECT_THAT(run.err, HasSubstr(name + " is empty"));
  }
  const std::string key = std::string("GASWORKS_TOKEN_KEY=") + kJoinSecret;
  EXPECT_EQ(run_gasworks(check, {"GASWORKS_TOKEN_KEY_FILE=", key}).exit_code, 0);
}

TEST(Authentication, APlayersTokenOpensNoAdminCall) {
  constexpr int kUnimplemented = 12;
  constexpr int kUnauthenticated = 16;
  const TestServer server({.flags = {"--token-key", kJoinSecret, "--admin-token", kAdminToken}});
  const auto list_matches = [&](int port, const std::string& token) {
    return call_grpc(server, port, "/gasworks.v1.Admin/ListMatches", "", token).status;
  };
  EXPECT_EQ(list_matches(server.admin_port(), kAdminToken), 0);
  EXPECT_EQ(list_matches(server.admin_port(), mint({"ann"})), kUnauthenticated);
  EXPECT_EQ(list_matches(server.admin_port(), ""), kUnauthenticated);
  EXPECT_EQ(list_matches(server.game_port(), kAdminToken), kUnimplemented);
}

TEST(Authentication, WithACertificateEveryPortSpeaksTlsAndNothingElse) {
  const TestServer server({.tls = true});
  TestPlayer ann(server, {"ann"}, Transport::kGrpc);
  TestPlayer bob(server, {"bob"}, Transport::kWebSocket);
  ann.catch_up();
  bob.catch_up();
  EXPECT_EQ(server.metric("gasworks_players"), 2);
  EXPECT_EQ(run_admin(server, {"matches", "--tls-ca", server.certificate_file()}).exit_code, 0);

  EXPECT_EQ(run_admin(server, {"matches"}).exit_code, 1);
  for (const int port : {server.metrics_port(), server.web_port()}) {
    EXPECT_EQ(http_get(port, "/healthz").status, 0);
  }
}

TEST(Authentication, OnlyAllowedPagesMayOpenAWebSocket) {
  const TestServer server({.flags = {"--allow-origin", "https://play.example"}});
  const auto upgrade_from = [&](const std::string& origin) {
    TestSocket socket(server.web_port());
    return upgrade_to_websocket(socket, "localhost:7780", origin);
  };
  EXPECT_EQ(upgrade_from("https://play.example"), 101);
  EXPECT_EQ(upgrade_from("http://localhost:7780"), 101);
  EXPECT_EQ(upgrade_from("https://other.example"), 403);
}

// --print-config makes the same checks, and listens nowhere.
TEST(Authentication, AnAddressBeyondLoopbackNeedsCredentialsOrAnExplicitWord) {
  const auto check = [](Words flags) {
    flags.insert(flags.begin(), {"serve", kRangePack, "--print-config", "--host", "0.0.0.0"});
    return run_gasworks(flags);
  };
  const Finished bare = check({});
  EXPECT_EQ(bare.exit_code, 2);
  EXPECT_THAT(bare.err, HasSubstr("could join as any player"));
  EXPECT_THAT(check({"--token-key", kJoinSecret}).err, HasSubstr("could use the admin API"));
  EXPECT_EQ(check({"--token-key", kJoinSecret, "--admin-token", kAdminToken}).exit_code, 0);
  EXPECT_EQ(check({"--token-key", kJoinSecret, "--admin-host", "127.0.0.1"}).exit_code, 0);
  EXPECT_EQ(check({"--insecure"}).exit_code, 0);
}

}  // namespace
}  // namespace gasworks::test
