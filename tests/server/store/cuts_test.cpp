// What passes between profiles is stored on both sides or on neither.
#include "server/store/backlog/backlog.h"
#include "server/store/database/database.h"
#include "tests/server/store/trading.h"

namespace gasworks::store {
namespace {

class Cuts : public Trading {
 protected:
  void SetUp() override { start(); }

  // Has all that is unsaved written, as far as it can be.
  void hurry() {
    const Lease passer_by = join(*store_, {.player = "passer-by", .match = match_}).lease;
    store_->release(passer_by);
    ASSERT_TRUE(
        eventually([&] { return !value_of(ask(*store_, &Store::show, "passer-by")).online; }));
  }
};

TEST_F(Cuts, OneWhoLeavesIsWrittenTogetherWithThoseItDealtWith) {
  cut({has(ann_, 0), has(bob_, 100)});
  store_->release(ann_);
  ASSERT_TRUE(eventually([&] { return gold() == "0 100 0"; }));
  EXPECT_EQ(run_sql(options_.url,
                    "SELECT count(DISTINCT xmin::text) FROM gasworks.players"
                    " WHERE id IN ('ann', 'bob')"),
            "1");
}

TEST_F(Cuts, ARefusalTakesBackTheTransferAndNeitherEarlierProgressNorABystanders) {
  cut({has(bob_, 7)});
  Share receives = has(bob_, 107);
  receives.before.kept = std::make_shared<const Profile>();
  cut({has(ann_, 0), receives});
  cut({has(cy_, 3)});
  take_over("ann");
  hurry();
  ASSERT_TRUE(eventually([&] { return refusals_ > 0; }));
  EXPECT_EQ(gold(), "100 0 3");

  const std::vector<Checkpoint> checkpoints = store_->take_refused(match_);
  ASSERT_EQ(checkpoints.size(), 2U);
  EXPECT_EQ(checkpoints[1].kept, receives.before.kept);
  EXPECT_TRUE(eventually([&] { return gold() == "100 7 3"; }));
}

TEST_F(Cuts, AGiverWhoseGiftIsRefusedHasItBack) {
  cut({has(ann_, 0), has(bob_, 100)});
  take_over("bob");
  EXPECT_TRUE(store_->close());
  EXPECT_EQ(gold(), "100 0 0");
}

TEST_F(Cuts, WhatBuildsOnARefusedCutBeforeTheMatchHearsIsRefusedToo) {
  cut({has(ann_, 0), has(bob_, 100)});
  take_over("ann");
  hurry();
  cut({has(bob_, 50), has(cy_, 50)});
  store_->release(cy_);
  hurry();
  EXPECT_EQ(store_->take_refused(match_).size(), 3U);
  cut({has(bob_, 1)});
  EXPECT_TRUE(store_->close());
  EXPECT_EQ(gold(), "100 1 0");
}

TEST_F(Cuts, ValueThatPassesThroughTheServersOwnActorLinksBothEnds) {
  const Share chest{.before = {.slot = 1000}};
  cut({has(ann_, 0), chest});
  cut({chest, has(bob_, 100)});
  take_over("ann");
  EXPECT_TRUE(store_->close());
  EXPECT_EQ(gold(), "100 0 0");
}

TEST_F(Cuts, ALostPlayerWhoseProfileDidNotChangeHoldsNobodyBack) {
  cut({share_of(ann_), has(bob_, 5)});
  take_over("ann");
  EXPECT_TRUE(store_->close());
  EXPECT_EQ(gold(), "100 5 0");
}

TEST_F(Cuts, ACutThatChangesAProfileWhichIsNoLongerHeldIsRefused) {
  store_->release(ann_);
  cut({has(ann_, 0), has(bob_, 100)});
  EXPECT_EQ(refusals_, 1);
  EXPECT_TRUE(store_->close());
  EXPECT_EQ(gold(), "100 0 0");
}

TEST_F(Cuts, AGrantThatARefusedCutPaidForIsRefusedAndTheMatchIsToldOfItsGrants) {
  JoinRequest request = holder_.request("di");
  request.match = match_;
  Share learns = share_of(join(*store_, request).lease);
  learns.grants.push_back({1, granting("Dash")});
  take_over("ann");
  cut({has(ann_, 0), learns});
  ASSERT_TRUE(eventually([&] { return refusals_ > 0; }));
  store_->take_refused(match_);
  ASSERT_TRUE(eventually([&] { return holder_.latest().recorded == 1; }));
  EXPECT_THAT(holder_.latest().grants, IsEmpty());
}

TEST_F(Cuts, AResultIsWrittenInTheTransactionOfItsLastProfiles) {
  store_->save(match_, {{{has(ann_, 1)}, {has(bob_, 2)}}, MatchResult{"m", "{}"}});
  ASSERT_TRUE(eventually([&] { return count("results") == "1"; }));
  EXPECT_EQ(run_sql(options_.url,
                    "SELECT count(*) FROM gasworks.players, gasworks.results"
                    " WHERE players.xmin = results.xmin"),
            "2");
}

TEST(Backlog, ANewcomerInTheSlotOfARefusedFlightGoesBackToBeforeItsOwnDealings) {
  Backlog backlog;
  const MatchKey match = backlog.open_match();
  const auto share = [&](const std::string& player, std::uint32_t slot, std::uint32_t entity) {
    if (backlog.find(player) == nullptr) {
      backlog.add({match, {{player, 1}}, {}, std::make_shared<const Redirects>()});
    }
    return Share{{player, 1}, with_gold(entity), {}, {slot, entity}};
  };
  backlog.save(match, {{{share("ann", 1, 11), share("bob", 2, 22)}}});
  backlog.make_all_due();
  const std::int64_t number = backlog.begin_flight()->number;
  backlog.save(match, {{{share("cy", 1, 33), share("bob", 2, 22)}}});
  backlog.end_flight({number, {"ann"}, {0}});
  EXPECT_THAT(backlog.take_refused(match), ElementsAre(testing::Field(&Checkpoint::entity, 33U),
                                                       testing::Field(&Checkpoint::entity, 22U)));
}

TEST_F(Cuts, WhatAFailoverHasLostIsWrittenAgain) {
  cut({has(ann_, 0), has(bob_, 100)});
  hurry();
  ASSERT_EQ(gold(), "0 100 0");
  run_sql(options_.url,
          "UPDATE gasworks.players SET attributes = '{}'; DELETE FROM gasworks.receipts");
  postgres().restart();
  EXPECT_TRUE(eventually([&] { return gold() == "0 100 0"; }));
}

// Its answer is lost, and before the server can ask, Ann has gone elsewhere with the trade done.
TEST_F(Cuts, ABatchThatWasStoredUnheardIsNeitherRepeatedNorTakenBack) {
  Database database(options_);
  Backlog backlog;
  const MatchKey match = backlog.open_match();
  for (const Lease& lease : {ann_, bob_}) {
    backlog.add({match, {lease}, {}, std::make_shared<const Redirects>()});
  }
  Share learns = has(bob_, 100);
  learns.grants.push_back({1, granting("Dash")});
  backlog.save(match, {{{has(ann_, 0), learns}}, MatchResult{"m", "{}"}});
  database.save(999, *backlog.begin_flight(), Delivery::kLive);
  take_over("ann");

  backlog.end_flight(database.last_receipt(999));
  backlog.close_all();
  database.save(999, *backlog.begin_flight(), Delivery::kLive);
  EXPECT_EQ(gold(), "0 100 0");
  EXPECT_EQ(count("results"), "1");
  EXPECT_EQ(count("audit"), "1");
}

}  // namespace
}  // namespace gasworks::store
