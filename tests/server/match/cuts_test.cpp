// Whom a match saves together, when, and how it goes back.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "sim/builtins/builtin_registry.h"
#include "tests/support/match/match_rig.h"

namespace gasworks::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Market : public testing::Test {
 protected:
  static constexpr int kTicksToACut = 9;

  Market() { rig_.reports.cuts.clear(); }

  void use(RigPlayer& player, std::string_view ability, std::uint32_t target = 0) {
    msg::Command command;
    command.mutable_activate()->set_ability(game_->find_ability(ability).value);
    command.mutable_activate()->set_prediction_key(++keys_);
    if (target != 0) {
      command.mutable_activate()->mutable_target_data()->mutable_hits()->add_hits()->set_entity(
          target);
    }
    msg::InputFrame frame;
    frame.set_view_time_us(std::int64_t{3600} * 1'000'000);
    *frame.add_commands() = command;
    rig_.send(player, frame);
    rig_.run();
  }

  // Each group of the cuts so far, as "ann bob". The chest is "-".
  std::vector<std::string> groups() const {
    std::vector<std::string> all;
    for (const store::Cut& cut : rig_.reports.cuts) {
      for (const std::vector<store::Share>& group : cut.groups) {
        std::string& names = all.emplace_back();
        for (const store::Share& share : group) {
          names +=
              (names.empty() ? "" : " ") + (share.lease.player.empty() ? "-" : share.lease.player);
        }
      }
    }
    return all;
  }

  // As the store does: each actor goes back to before the first of its shares.
  void refuse_the_cuts_so_far() {
    std::map<std::uint32_t, store::Checkpoint> first;
    for (const store::Cut& cut : std::exchange(rig_.reports.cuts, {})) {
      for (const std::vector<store::Share>& group : cut.groups) {
        for (const store::Share& share : group) first.try_emplace(share.before.slot, share.before);
      }
    }
    std::vector<store::Checkpoint> checkpoints;
    checkpoints.reserve(first.size());
    for (const auto& [slot, checkpoint] : first) checkpoints.push_back(checkpoint);
    rig_.match.roll_back(checkpoints);
  }

  double gold(std::uint32_t entity) const { return base_of(entity, "Gold"); }
  double base_of(std::uint32_t entity, const std::string& name) const {
    const match::ActorReport report = rig_.match.inspect(entity).value();
    for (const auto& attribute : report.attributes) {
      if (attribute.name == name) return attribute.base;
    }
    return -1;
  }
  std::vector<double> gold() const {
    return {gold(ann_.entity()), gold(bob_.entity()), gold(cy_.entity()), gold(chest_)};
  }

  std::shared_ptr<const sim::Game> game_ = content::game_or_throw(
      content::load_pack("tests/support/match/market.yaml", sim::builtin_registry()));
  MatchRig rig_{{}, game_};
  std::uint32_t chest_ = rig_.match.actors().front();
  RigPlayer& ann_ = rig_.join("ann");
  RigPlayer& bob_ = rig_.join("bob");
  RigPlayer& cy_ = rig_.join("cy");
  std::uint64_t keys_ = 0;
};

TEST_F(Market, APurchaseIsCutWithinAQuarterOfASecondAndOrdinaryProgressWaits) {
  use(bob_, "Practise");
  use(ann_, "Buy");
  rig_.run(kTicksToACut);
  EXPECT_THAT(groups(), ElementsAre("ann"));
  rig_.run(5 * 30);
  EXPECT_THAT(groups(), ElementsAre("ann", "bob"));
}

TEST_F(Market, SpendingIsCutSoonEvenIfMoreHasBeenEarned) {
  use(ann_, "Rob", chest_);
  rig_.match.cut();
  use(ann_, "Rob", chest_);
  use(ann_, "Rob", chest_);
  rig_.reports.cuts.clear();
  use(ann_, "Pay", chest_);
  rig_.run(kTicksToACut);
  EXPECT_THAT(groups(), ElementsAre("- ann"));
}

TEST_F(Market, EveryWayOfGivingLinksTheTwoAndNobodyElse) {
  use(ann_, "Buy");
  for (const char* ability : {"Pay", "PassGem", "Rob", "PayByEvent", "PayInInstalments"}) {
    rig_.match.cut();
    rig_.reports.cuts.clear();
    use(cy_, "Buy");
    use(ann_, ability, bob_.entity());
    rig_.run(kTicksToACut);
    EXPECT_THAT(groups(), testing::UnorderedElementsAre("ann bob", "cy")) << ability;
  }
}

TEST_F(Market, EachInstalmentLinksTheTwoAgain) {
  use(ann_, "PayInInstalments", bob_.entity());
  rig_.match.cut();
  rig_.reports.cuts.clear();
  rig_.run(6 * 30);
  EXPECT_THAT(groups(), ElementsAre("ann bob"));
}

TEST_F(Market, ABlowThatChangesNothingKeptLinksNobody) {
  use(ann_, "Poke", bob_.entity());
  use(ann_, "Buy");
  use(bob_, "Buy");
  rig_.run(kTicksToACut);
  EXPECT_THAT(groups(), ElementsAre("ann", "bob"));
}

TEST_F(Market, APriceWaitsForItsGoodsAndNoLonger) {
  use(ann_, "BuyLater");
  rig_.run(14);
  EXPECT_THAT(groups(), IsEmpty());
  rig_.run(1 + kTicksToACut);
  ASSERT_THAT(groups(), ElementsAre("ann"));
  EXPECT_EQ(rig_.reports.saves.back().inventory.value().items.size(), 1U);
  EXPECT_THAT(rig_.reports.saves.back().attributes,
              testing::Contains(store::AttributeValue{"Gold", 900}));
}

TEST_F(Market, APaymentThatArrivesLaterIsCutOnBothSidesAtOnce) {
  use(ann_, "PayLater", bob_.entity());
  rig_.run(15 + kTicksToACut);
  ASSERT_THAT(groups(), ElementsAre("ann bob"));
  EXPECT_THAT(rig_.reports.cuts[0].groups[0][1].changes.attributes,
              ElementsAre(store::AttributeValue{"Gold", 1100}));
}

TEST_F(Market, ARefundTakesBackWhatItBoughtForTheMatch) {
  use(ann_, "Invest");
  use(ann_, "Feed", chest_);
  rig_.match.cut();
  ASSERT_EQ(base_of(chest_, "Energy"), 200);
  ASSERT_EQ(base_of(ann_.entity(), "Chips"), 100);
  refuse_the_cuts_so_far();
  rig_.run(11 * 30);
  EXPECT_EQ(gold(ann_.entity()), 1000);
  EXPECT_EQ(base_of(chest_, "Energy"), 100);
  EXPECT_EQ(base_of(ann_.entity(), "Chips"), 0);
  EXPECT_FALSE(ann_.view.own.abilities.contains(game_->find_ability("Haggle").value));
}

TEST_F(Market, WhatWasPaidForAndStoredBeforeARefusalStillComes) {
  use(ann_, "PayInInstalments", bob_.entity());
  rig_.match.cut();
  rig_.reports.cuts.clear();
  use(ann_, "Pay", bob_.entity());
  rig_.match.cut();
  refuse_the_cuts_so_far();
  rig_.run(11 * 30);
  EXPECT_THAT(gold(), ElementsAre(900, 1100, 1000, 0));
}

TEST_F(Market, OneWhoLeavesIsCutAtOnceWithThoseItDealtWith) {
  use(ann_, "Pay", bob_.entity());
  rig_.leave(bob_);
  EXPECT_EQ(groups().at(0), "ann bob");
}

TEST_F(Market, ARefusalPutsBackWhatPlayersAndTheServersOwnActorsHold) {
  use(ann_, "Buy");
  rig_.run(kTicksToACut);
  rig_.reports.cuts.clear();
  use(ann_, "PassGem", bob_.entity());
  use(ann_, "Pay", chest_);
  use(ann_, "Pay", chest_);
  use(cy_, "Rob", chest_);
  rig_.run(kTicksToACut);
  ASSERT_THAT(gold(), ElementsAre(700, 1000, 1100, 100));

  refuse_the_cuts_so_far();
  EXPECT_THAT(gold(), ElementsAre(900, 1000, 1000, 0));
  use(bob_, "Sell");
  use(ann_, "Sell");
  EXPECT_THAT(gold(), ElementsAre(1000, 1000, 1000, 0));
}

TEST_F(Market, WhatARefundedPaymentHasYetToDeliverNeverComes) {
  use(ann_, "PayLater", bob_.entity());
  use(ann_, "PayInInstalments", cy_.entity());
  rig_.match.cut();
  ASSERT_EQ(gold(ann_.entity()), 800);
  refuse_the_cuts_so_far();
  rig_.run(11 * 30);
  EXPECT_THAT(gold(), ElementsAre(1000, 1000, 1000, 0));
}

TEST_F(Market, OneWhoLeftWithARefusedGiftComesBackWithoutIt) {
  use(ann_, "Buy");
  use(ann_, "PassGem", bob_.entity());
  use(ann_, "PayInInstalments", bob_.entity());
  rig_.leave(bob_);
  refuse_the_cuts_so_far();
  RigPlayer& back = rig_.join("bob", {.state = {.attributes = {{"Gold", 1000}}}});
  use(back, "Sell");
  rig_.run(11 * 30);
  EXPECT_EQ(gold(back.entity()), 1000);
}

}  // namespace
}  // namespace gasworks::test
