// Players who move between servers on one database.
#include <csignal>

#include "tests/support/admin/admin_calls.h"

namespace gasworks::test {
namespace {

class TwoServers : public testing::Test {
 protected:
  static void earn_a_bit_of_everything(TestPlayer& player) {
    for (const char* ability : {"Work", "Feast", "Forage", "Study"}) use(player, ability);
  }

  static void expect_everything_kept(const TestServer& server, TestPlayer& player) {
    EXPECT_EQ(player.attribute(player.entity(), "Gold"), 10);
    EXPECT_EQ(player.verdict(player.activate("Feast")), msg::ACTIVATION_RESULT_ON_COOLDOWN);
    use(player, "Dash");
    EXPECT_THAT(admin_says(server, {"inspect", "ann"}),
                testing::ContainsRegex("0 +Axe +equipped +item.Edge 7\n +1 +Torch"));
  }

  // Nothing is saved merely because time has passed.
  TestServer a_{{.pack = kCampPack, .flags = {"--limit", "save_interval_ms=600000"}}};
  TestServer b_{{.pack = kCampPack, .database_url = a_.database_url()}};
};

TEST_F(TwoServers, APlayerWhoMovesWithoutLeavingKeepsEverything) {
  TestPlayer on_a(a_, {"ann"});
  earn_a_bit_of_everything(on_a);
  TestPlayer on_b(b_, {"ann"});
  EXPECT_EQ(on_a.wait_for_close().reason(), msg::CLOSE_REASON_REPLACED);
  expect_everything_kept(b_, on_b);

  on_b.drop();  // Its pawn now waits on b, and must give way.
  TestPlayer back(a_, {"ann"});
  expect_everything_kept(a_, back);
}

TEST_F(TwoServers, AGrantOnOneReachesAPlayerOnTheOther) {
  TestPlayer ann(a_, {"ann"});
  admin_says(b_, {"grant", "ann", "Blink"});
  ann.wait_until([&] { return ann.has_ability("Blink"); });
  use(ann, "Blink");
}

TEST_F(TwoServers, APausedServerThatWakesCannotOverwriteTheNewerProfile) {
  TestPlayer on_a(a_, {"ann"});
  use(on_a, "Work");
  a_.process().signal(SIGSTOP);

  TestPlayer on_b(b_, {"ann"});
  admin_says(b_, {"apply-effect", "ann", "Pay", "--level", "50"});
  on_b.leave();
  ASSERT_TRUE(eventually([&] { return !profile_of(b_, "ann").online(); }));
  const std::string newer = admin_says(b_, {"show", "ann"});
  ASSERT_THAT(newer, HasSubstr("Gold  500\n"));

  on_a.activate("Study");
  a_.process().signal(SIGCONT);
  EXPECT_EQ(on_a.wait_for_close().reason(), msg::CLOSE_REASON_REPLACED);
  a_.process().signal(SIGINT);
  EXPECT_EQ(a_.process().wait(), 0);
  EXPECT_THAT(a_.log(), HasSubstr("another server has taken the profile"));
  EXPECT_EQ(admin_says(b_, {"show", "ann"}), newer);
}

TEST_F(TwoServers, AVisitToAPackThatKnowsNoneOfItCostsNothing) {
  TestPlayer first(a_, {"ann"});
  earn_a_bit_of_everything(first);
  const TestServer other({.pack = kRangePack, .database_url = a_.database_url()});
  TestPlayer visitor(other, {"ann"});
  use(visitor, "Wave");
  TestPlayer back(b_, {"ann"});
  expect_everything_kept(b_, back);
}

class AcrossARename : public TwoServers {
 protected:
  TestServer renamed_{
      {.pack = "tests/support/admin/camp_renamed.yaml", .database_url = a_.database_url()}};
};

TEST_F(AcrossARename, WhatWasEarnedBeforeItWorksUnderTheNewNames) {
  TestPlayer before(a_, {"ann"});
  earn_a_bit_of_everything(before);
  TestPlayer after(renamed_, {"ann"});
  EXPECT_EQ(after.attribute(after.entity(), "Coins"), 10);
  EXPECT_EQ(after.verdict(after.activate("Banquet")), msg::ACTIVATION_RESULT_ON_COOLDOWN);
  use(after, "Sprint");
  EXPECT_THAT(admin_says(renamed_, {"inspect", "ann"}),
              testing::ContainsRegex("0 +Hatchet +equipped +item.Keen 7\n +1 +Lantern"));
  EXPECT_THAT(admin_says(renamed_, {"show", "ann"}),
              testing::AllOf(HasSubstr("Sprint"), HasSubstr("Coins  10"),
                             HasSubstr("Cooldown.Banquet"), HasSubstr("Lantern")));
}

TEST_F(AcrossARename, WhatWasEarnedAfterItOutlastsARollbackAndIsThereOnce) {
  TestPlayer after(renamed_, {"ann"});
  for (const char* ability : {"Work", "Banquet", "Forage", "Study"}) use(after, ability);
  TestPlayer back(a_, {"ann"});
  expect_everything_kept(a_, back);
  const v1::GetProfileResponse profile = profile_of(a_, "ann");
  EXPECT_EQ(profile.attributes_size() + profile.cooldowns_size() + profile.grants_size(), 3);
  EXPECT_EQ(profile.inventory().items_size() + profile.set_aside_size(), 2);
}

TEST_F(AcrossARename, AnAdminMayUseTheOldNamesOnEitherServer) {
  TestPlayer ann(renamed_, {"ann"});
  const Words purchase = {"grant", "ann", "Blink", "--input", "Input.Special", "--idempotency-key",
                          "k"};
  admin_says(renamed_, purchase);
  admin_says(a_, purchase);
  ann.wait_until([&] { return ann.has_ability("Teleport"); });
  use(ann, "Train");
  EXPECT_TRUE(eventually([&] {
    return admin_says(a_, {"show", "ann"}).find("Blink  level 2  Input.Special\n") !=
           std::string::npos;
  }));

  admin_says(renamed_, {"revoke", "ann", "Blink"});
  ann.wait_until([&] { return !ann.has_ability("Teleport"); });
}

}  // namespace
}  // namespace gasworks::test
