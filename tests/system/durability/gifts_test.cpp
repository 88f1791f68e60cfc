// Operators' gifts, and items that pass over the ground, when a server is killed.

#include "tests/support/admin/admin_calls.h"
#include "tests/support/postgres/test_postgres.h"

namespace gasworks::test {
namespace {

using testing::ContainsRegex;

class Gifts : public testing::Test {
 protected:
  int stored(const std::string& player, const std::string& item) const {
    const v1::GetProfileResponse profile = profile_of(server_, player);
    int count = 0;
    for (const v1::StoredItem& held : profile.inventory().items())
      count += held.name() == item ? held.count() : 0;
    return count;
  }
  bool is_left_waiting(const std::string& player, int gifts) const {
    return eventually([&] { return profile_of(server_, player).waiting_gifts_size() == gifts; });
  }
  double shine_of(const std::string& player) const {
    return profile_of(server_, player).inventory().items(0).attributes().at("item.Shine");
  }

  TestServer server_{{.pack = "tests/system/durability/vault.yaml"}};
};

TEST_F(Gifts, OneForAPlayerWhoIsAwayWaitsAndIsGivenOnceHoweverOftenItIsSent) {
  const Words order{"give",    "ann",      "Potion", "7", "--idempotency-key",
                    "order-1", "--author", "shop"};
  EXPECT_THAT(admin_says(server_, order), HasSubstr("stored for ann"));
  EXPECT_THAT(admin_says(server_, order), HasSubstr("a repeat"));
  EXPECT_THAT(admin_says(server_, {"show", "ann"}), HasSubstr("give 7 Potion"));
  EXPECT_THAT(
      run_admin(server_, {"give", "ann", "Potion", "8", "--idempotency-key", "order-1"}).err,
      HasSubstr("different request"));

  const TestPlayer ann(server_, {"ann"});
  ASSERT_TRUE(is_left_waiting("ann", 0));
  EXPECT_EQ(stored("ann", "Potion"), 7);
  EXPECT_THAT(admin_says(server_, order), HasSubstr("done for ann"));
  EXPECT_THAT(admin_says(server_, {"audit"}),
              ContainsRegex("^[^\n]*\n[^\n]*ann +give 7 Potion +shop\n$"));
}

TEST_F(Gifts, CurrencyReachesALivePlayerAndATakingStopsAtItsMinimum) {
  TestPlayer ann(server_, {"ann"});
  admin_says(server_, {"give", "ann", "Gold", "9007199254740000", "--attribute"});
  ann.wait_until([&] { return ann.attribute(ann.entity(), "Gold") > 1e15; });
  ASSERT_TRUE(is_left_waiting("ann", 0));
  EXPECT_EQ(profile_of(server_, "ann").attributes().at("Gold"), 9007199254740100.0);
  admin_says(server_, {"take", "ann", "Gold", "9007199254740992", "--attribute"});
  ASSERT_TRUE(is_left_waiting("ann", 0));
  EXPECT_EQ(profile_of(server_, "ann").attributes().at("Gold"), 0);
}

TEST_F(Gifts, OneThatHasNoRoomWaitsForIt) {
  TestPlayer ann(server_, {"ann"});
  admin_says(server_, {"give", "ann", "Potion", "10"});
  admin_says(server_, {"give", "ann", "Ring"});
  ASSERT_TRUE(eventually([&] { return stored("ann", "Potion") == 10; }));
  EXPECT_TRUE(is_left_waiting("ann", 1));
  use(ann, "Drink");
  ASSERT_TRUE(is_left_waiting("ann", 0));
  EXPECT_EQ(stored("ann", "Ring"), 1);
}

TEST_F(Gifts, ARefundWaitsBehindTheGiftThatItUndoes) {
  for (const Words& order :
       {Words{"give", "ann", "Potion", "10"}, {"give", "ann", "Ring"}, {"take", "ann", "Ring"}})
    admin_says(server_, order);
  TestPlayer ann(server_, {"ann"});
  ASSERT_TRUE(is_left_waiting("ann", 2));
  use(ann, "Drink");
  ASSERT_TRUE(is_left_waiting("ann", 0));
  EXPECT_EQ(stored("ann", "Ring"), 0);
}

TEST_F(Gifts, NoneIsLostOrDoubledWhenTheServerIsKilledAsItArrives) {
  for (int round = 0; round < 5; ++round) {
    TestPlayer ann(server_, {"ann"});
    admin_says(server_, {"give", "ann", "Gold", "1", "--attribute"});
    if (round % 2 == 0)
      ann.wait_until([&] { return ann.attribute(ann.entity(), "Gold") == 101 + round; });
    server_.restart();
  }
  const TestPlayer ann(server_, {"ann"});
  ASSERT_TRUE(is_left_waiting("ann", 0));
  EXPECT_EQ(profile_of(server_, "ann").attributes().at("Gold"), 105);
}

TEST_F(Gifts, WhatNoProfileCanHoldIsRefused) {
  for (const auto& [words, cause] :
       {std::pair<Words, std::string>{{"give", "ann", "Potoin"}, "Potion"},
        {{"give", "ann", "Potion", "1.5"}, "whole"},
        {{"give", "ann", "Potion", "0"}, "above 0"},
        {{"give", "ann", "Health", "--attribute"}, "Health"}}) {
    const Finished refused = run_admin(server_, words);
    EXPECT_NE(refused.exit_code, 0);
    EXPECT_THAT(refused.err, HasSubstr(cause));
  }
  EXPECT_TRUE(is_left_waiting("ann", 0));
}

TEST_F(Gifts, AnItemThatIsDroppedAndPickedUpIsInOneProfileWithItsRoll) {
  TestPlayer ann(server_, {"ann"});
  TestPlayer bob(server_, {"bob"});
  admin_says(server_, {"give", "ann", "Ring"});
  ASSERT_TRUE(is_left_waiting("ann", 0));
  const double shine = shine_of("ann");
  use(ann, "Drop");
  use(bob, "Take");
  bob.leave();
  ASSERT_TRUE(eventually([&] { return !profile_of(server_, "bob").online(); }));
  server_.restart();
  EXPECT_EQ(stored("ann", "Ring"), 0);
  ASSERT_EQ(stored("bob", "Ring"), 1);
  EXPECT_EQ(shine_of("bob"), shine);
}

}  // namespace

}  // namespace gasworks::test
