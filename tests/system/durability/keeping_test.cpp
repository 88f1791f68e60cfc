// What a player owns is taken by nothing but spending and time, and lasts as long as the pack says.
#include <csignal>
#include <fstream>
#include <regex>
#include <sstream>

#include "tests/support/admin/admin_calls.h"

namespace gasworks::test {
namespace {

constexpr const char* kRealmPack = "tests/system/durability/realm.yaml";

class Keeping : public testing::Test {
 protected:
  static void expect_to_see(TestPlayer& player, const std::string& attribute, double value) {
    EXPECT_NO_THROW(player.wait_until([&] {
      return player.attribute(player.entity(), attribute) == value;
    })) << attribute
        << " never became " << value;
  }

  v1::GetProfileResponse profile_after_leaving(TestPlayer& player) {
    player.leave();
    EXPECT_TRUE(eventually([&] { return !profile_of(server_, "ann").online(); }));
    return profile_of(server_, "ann");
  }

  TestServer server_{{.pack = kRealmPack}};
};

TEST_F(Keeping, AMaximumThatIsHalvedForAWhileTakesNothing) {
  TestPlayer ann(server_, {"ann"});
  for (const char* ability : {"Earn", "Halve"}) use(ann, ability);
  expect_to_see(ann, "Gold", 500);
  use(ann, "Mend");
  expect_to_see(ann, "Gold", 1000);
  use(ann, "Halve");
  EXPECT_EQ(profile_after_leaving(ann).attributes().at("Gold"), 1000);
}

TEST_F(Keeping, DyingWhileAPassiveRaisesTheMaximumTakesNothing) {
  TestPlayer ann(server_, {"ann"});
  for (const char* ability : {"Earn", "Die"}) use(ann, ability);
  expect_to_see(ann, "Gold", 100);
  use(ann, "Rise");
  expect_to_see(ann, "Gold", 1000);
  use(ann, "Die");
  EXPECT_EQ(profile_after_leaving(ann).attributes().at("Gold"), 1000);

  server_.restart();
  TestPlayer back(server_, {"ann"});
  expect_to_see(back, "Gold", 1000);
}

TEST_F(Keeping, APauseOfTheServerDoesNotShortenALaterCooldown) {
  const auto now_ms = [] {
    return std::chrono::system_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
  };
  TestPlayer ann(server_, {"ann"});
  server_.process().signal(SIGSTOP);
  const auto paused_at = now_ms();
  ASSERT_TRUE(eventually([&] { return now_ms() > paused_at + 2000; }));
  server_.process().signal(SIGCONT);
  use(ann, "Earn");

  const auto before = now_ms();
  use(ann, "Daily");
  const std::int64_t began = profile_after_leaving(ann).cooldowns(0).ends_unix_ms() - 86'400'000;
  EXPECT_GT(began, before - 1000);
  EXPECT_LT(began, now_ms() + 1000);
}

TEST_F(Keeping, ADailyRewardIsPaidOnceHoweverOftenItsPlayerDies) {
  const auto die_and_claim = [](TestPlayer& player) {
    for (const char* ability : {"Die", "Rise"}) use(player, ability);
    EXPECT_EQ(player.verdict(player.activate("Daily")), msg::ACTIVATION_RESULT_ON_COOLDOWN);
  };
  TestPlayer ann(server_, {"ann"});
  use(ann, "Daily");
  for (int life = 0; life < 3; ++life) die_and_claim(ann);
  EXPECT_EQ(profile_after_leaving(ann).cooldowns_size(), 1);

  server_.restart();
  TestPlayer as_another_pawn(server_, {.player = "ann", .pawn = "Champion"});
  die_and_claim(as_another_pawn);
  const v1::GetProfileResponse profile = profile_after_leaving(as_another_pawn);
  EXPECT_EQ(profile.attributes().at("Gems"), 1);
  EXPECT_EQ(profile.cooldowns_size(), 1);
}

TEST_F(Keeping, LowerDefaultsAreOnlyForNewPlayers) {
  TestPlayer idle(server_, {"ann"});
  profile_after_leaving(idle);

  std::ostringstream pack;
  pack << std::ifstream(kRealmPack).rdbuf();
  const TemporaryFolder folder;
  const std::string lowered =
      std::regex_replace(pack.str(), std::regex("default: ([57])0,"), "default: $1,");
  const TestServer later(
      {.pack = folder.write("realm.yaml", lowered), .database_url = server_.database_url()});
  TestPlayer ann(later, {"ann"});
  TestPlayer bob(later, {"bob"});
  EXPECT_EQ(ann.attribute(ann.entity(), "Rank"), 50);
  EXPECT_THAT(admin_says(later, {"inspect", "ann"}), HasSubstr("item.Edge 70\n"));
  EXPECT_EQ(bob.attribute(bob.entity(), "Rank"), 5);
  EXPECT_THAT(admin_says(later, {"inspect", "bob"}), HasSubstr("item.Edge 7\n"));
}

TEST_F(Keeping, WhatIsKeptForAMatchOutlastsDeathAndLeavingAndIsNeverStored) {
  TestPlayer ann(server_, {.player = "ann", .pawn = "Champion"});
  TestPlayer keeps_it_running(server_, {"bob"});
  for (const char* ability : {"Loot", "Die", "Rise"}) use(ann, ability);
  admin_says(server_, {"grant", "ann", "Blink"});
  ann.wait_until([&] { return ann.has_ability("Blink"); });
  const v1::GetProfileResponse profile = profile_after_leaving(ann);
  EXPECT_FALSE(profile.attributes().contains("Souls"));
  EXPECT_FALSE(profile.has_inventory());
  EXPECT_EQ(profile.grants_size(), 1);

  TestPlayer back(server_,
                  {.player = "ann", .match = ann.welcome().match_id(), .pawn = "Champion"});
  EXPECT_EQ(back.attribute(back.entity(), "Souls"), 1);
  use(back, "Dash");
  EXPECT_THAT(admin_says(server_, {"inspect", "ann"}), HasSubstr("Bow"));

  server_.restart();
  TestPlayer next(server_, {.player = "ann", .pawn = "Champion"});
  EXPECT_EQ(next.attribute(next.entity(), "Souls").value_or(0), 0);
  EXPECT_FALSE(next.has_ability("Dash"));
  EXPECT_THAT(admin_says(server_, {"inspect", "ann"}), testing::Not(HasSubstr("Bow")));
}

}  // namespace
}  // namespace gasworks::test
