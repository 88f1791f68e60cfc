// Grants through `gasworks admin`, and `gasworks migrate`.
#include "tests/support/admin/admin_calls.h"
#include "tests/support/postgres/test_postgres.h"

namespace gasworks::test {
namespace {

class AdminProfiles : public testing::Test {
 protected:
  TestServer server_{{.pack = kCampPack}};
};

TEST_F(AdminProfiles, GrantShowAndRevokeWorkForAPlayerWhoHasNeverJoined) {
  EXPECT_EQ(admin_says(server_, {"show", "ann"}), "ann is offline\nno abilities granted\n");
  admin_says(server_, {"grant", "ann", "blink", "--level", "2", "--input", "input.special"});
  EXPECT_EQ(admin_says(server_, {"show", "ann"}),
            "ann is offline\nabilities:\n  Blink  level 2  Input.Special\n");
  EXPECT_THAT(admin_says(server_, {"show", "ann", "--json"}),
              HasSubstr(R"("grants":[{"ability":"Blink","level":2,"input":"Input.Special"}])"));
  EXPECT_EQ(admin_says(server_, {"revoke", "ann", "Blink"}), "ann no longer has Blink\n");
  EXPECT_THAT(profile_of(server_, "ann").grants(), IsEmpty());
}

TEST_F(AdminProfiles, AGrantAndARevokeReachALivePlayer) {
  TestPlayer ann(server_, {"ann"});
  EXPECT_EQ(ann.verdict(ann.activate("Blink")), msg::ACTIVATION_RESULT_NOT_GRANTED);
  admin_says(server_, {"grant", "ann", "Blink"});
  ann.wait_until([&] { return ann.has_ability("Blink"); });
  use(ann, "Blink");
  EXPECT_TRUE(profile_of(server_, "ann").online());

  admin_says(server_, {"grant", "ann", "Wave"});
  admin_says(server_, {"revoke", "ann", "Wave"});
  admin_says(server_, {"revoke", "ann", "Blink"});
  ann.wait_until([&] { return !ann.has_ability("Blink"); });
  use(ann, "Wave");  // The pawn's own grant stays.
}

TEST_F(AdminProfiles, AMisspeltNameIsRefusedUnlessItIsMeant) {
  const Finished slip = run_admin(server_, {"grant", "ann", "Blnk"});
  EXPECT_EQ(slip.exit_code, 2);
  EXPECT_EQ(slip.err, "gasworks: unknown ability \"Blnk\"; did you mean \"Blink\"?\n");
  EXPECT_EQ(run_admin(server_, {"grant", "ann", "Blink", "--input", "Input.X"}).exit_code, 2);
  EXPECT_EQ(run_admin(server_, {"grant", "", "Blink"}).exit_code, 2);
  EXPECT_EQ(run_admin(server_, {"grant", "\xff", "Blink"}).exit_code, 2);
  EXPECT_THAT(profile_of(server_, "ann").grants(), IsEmpty());

  admin_says(server_, {"grant", "ann", "NextSeason", "--allow-unknown"});
  const TestPlayer ann(server_, {"ann"});
  EXPECT_THAT(admin_says(server_, {"show", "ann"}), HasSubstr("NextSeason"));
}

TEST_F(AdminProfiles, AKeyAppliesOnceAndTheAuditTrailIsPaged) {
  const Words purchase = {"grant", "ann", "Blink", "--idempotency-key", "k", "--author", "shop"};
  admin_says(server_, purchase);
  admin_says(server_, {"revoke", "ann", "Blink", "--author", "sup\x1b[2Jport"});
  admin_says(server_, purchase);
  EXPECT_THAT(profile_of(server_, "ann").grants(), IsEmpty());
  v1::GrantAbilityRequest other = grant_of("bob", "Blink");
  other.set_idempotency_key("k");
  EXPECT_EQ(status_of(admin_of(server_), other), grpc::ALREADY_EXISTS);

  const Finished newest = run_admin(server_, {"audit", "ann", "--page-size", "1"});
  EXPECT_THAT(newest.out, HasSubstr("revoke Blink  sup\\x1b[2Jport\n"));
  EXPECT_THAT(newest.err, HasSubstr("--page-token 2"));
  EXPECT_THAT(admin_says(server_, {"audit", "ann", "--page-token", "2"}),
              testing::EndsWith("grant Blink level 1  shop\n"));
  EXPECT_EQ(run_admin(server_, {"audit", "--page-token", "x"}).exit_code, 2);
}

TEST_F(AdminProfiles, ARepeatSaysSoAndWhatIsTrueNow) {
  const Words purchase = {"grant", "ann", "Blink", "--idempotency-key", "order"};
  const Words refund = {"revoke", "ann", "Blink", "--idempotency-key", "refund"};
  EXPECT_EQ(admin_says(server_, purchase), "ann now has Blink at level 1\n");
  EXPECT_EQ(admin_says(server_, refund), "ann no longer has Blink\n");
  EXPECT_EQ(admin_says(server_, purchase),
            "a repeat, so nothing changed: ann has no stored grant of Blink\n");

  admin_says(server_, {"grant", "ann", "Blink", "--level", "3"});
  for (const Words& repeat : {purchase, refund}) {
    EXPECT_EQ(admin_says(server_, repeat),
              "a repeat, so nothing changed: ann has Blink at level 3\n");
  }
  EXPECT_EQ(admin_says(server_, {"--json", "grant", "ann", "Blink", "--idempotency-key", "order"}),
            R"({"changed":true,"grants_version":"1","repeat":true,)"
            R"("current":{"ability":"Blink","level":3,"input":""}})"
            "\n");
}

TEST_F(AdminProfiles, ARetryGetsItsAnswerFromAServerThatLacksTheAbility) {
  v1::GrantAbilityRequest purchase = grant_of("ann", "NextSeason");
  purchase.set_idempotency_key("k");
  EXPECT_EQ(status_of(admin_of(server_), purchase), grpc::INVALID_ARGUMENT);
  EXPECT_THAT(profile_of(server_, "ann").grants(), IsEmpty());

  admin_says(server_, {"grant", "ann", "NextSeason", "--allow-unknown", "--idempotency-key", "k"});
  EXPECT_EQ(status_of(admin_of(server_), purchase), grpc::OK);
}

TEST_F(AdminProfiles, AGuestIsKeptForGoodOnceAnAdminGivesItSomething) {
  std::vector<std::string> ids;
  for (const Words& gift :
       {Words{}, {"grant", "Blink"}, {"apply-effect", "Pay"}, {"send-event", "Event.Reward"}}) {
    TestPlayer guest(server_, JoinAs{});
    ids.push_back(guest.welcome().player_id());
    if (!gift.empty()) admin_says(server_, {gift[0], ids.back(), gift[1]});
    guest.leave();
    ASSERT_TRUE(eventually([&] { return !profile_of(server_, ids.back()).online(); }));
  }
  const TestPlayer named(server_, {"guest-of-honour"});
  EXPECT_EQ(
      run_sql(server_.database_url(),
              "SELECT string_agg(id, ' ') FROM gasworks.players WHERE guest_seen IS NOT NULL"),
      ids[0]);
}

TEST_F(AdminProfiles, AnEmptyKeyOrABadAuthorityIsBadInput) {
  EXPECT_EQ(run_admin(server_, {"grant", "ann", "Blink", "--idempotency-key", ""}).exit_code, 2);
  EXPECT_EQ(run_admin(server_, {"grant", "ann", "Blink", "--tls-ca", "LICENSE"}).exit_code, 2);
  EXPECT_THAT(admin_says(server_, {"grant", "ann", "Blink", "--level", "010"}),
              HasSubstr("now has Blink at level 10"));
}

TEST(AdminCommand, WithNoServerTheCommandFailsWithoutWaiting) {
  const TemporaryFolder empty;
  const std::string nowhere = "unix:" + (empty.path() / "socket").string();
  const Finished run =
      run_gasworks({"admin", "show", "ann", "--server", nowhere, "--timeout", "3600"});
  EXPECT_EQ(run.exit_code, 1);
  EXPECT_EQ(run.out, "");
  EXPECT_THAT(run.err, testing::MatchesRegex("gasworks: no admin API answers at [^\n]*\n"));
}

TEST_F(AdminProfiles, TheGamesPortIsNamedAsTheWrongOne) {
  const Finished run = run_gasworks({"admin", "show", "ann", "--server", server_.game_address()});
  EXPECT_EQ(run.exit_code, 1);
  EXPECT_THAT(run.err, HasSubstr("is it the admin port?"));
}

TEST_F(AdminProfiles, APortThatIsTooLargeIsRefusedRatherThanWrapped) {
  const std::string wraps_to_ours = "127.0.0.1:" + std::to_string(65'536 + server_.admin_port());
  const Finished run = run_gasworks({"admin", "show", "ann", "--server", wraps_to_ours});
  EXPECT_EQ(run.exit_code, 2);
  EXPECT_THAT(run.err, HasSubstr("from 1 to 65535"));
}

TEST(MigrateCommand, SaysWhatItDid) {
  const Words migrate = {"migrate", "--database-url", new_test_database()};
  EXPECT_THAT(run_gasworks(migrate).out, HasSubstr("from version 0 to"));
  EXPECT_THAT(run_gasworks(migrate).out, HasSubstr("up to date"));
  EXPECT_EQ(run_gasworks({"migrate"}).exit_code, 2);
  const Finished malformed =
      run_gasworks({"migrate", "--database-url", "mysql://ann:hunter2@/game"});
  EXPECT_EQ(malformed.exit_code, 2);
  EXPECT_THAT(malformed.err, testing::Not(HasSubstr("hunter2")));
}

}  // namespace
}  // namespace gasworks::test
