// A profile going into a match, and its changes coming out.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/match/match_rig.h"

namespace gasworks::test {
namespace {

using std::chrono::seconds;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr store::WallTime kStart{seconds(1'800'000'000)};

TEST(Profiles, AGrantAndARevokeReachALivePlayer) {
  MatchRig rig;
  RigPlayer& ana = rig.join("ana");
  rig.match.set_grants("ana", {.version = 2, .grants = {{"heal", 3}, {"Removed"}}});
  rig.match.set_grants("ana", {.version = 1});
  rig.run();
  EXPECT_EQ(ana.view.own.abilities.at(ability_id("Heal")).level(), 3);
  EXPECT_THAT(rig.reports.faults, ElementsAre(HasSubstr("ability \"Removed\"")));

  rig.match.set_grants("ana", {.version = 3});
  rig.run();
  EXPECT_FALSE(ana.view.own.abilities.contains(ability_id("Heal")));
  EXPECT_TRUE(ana.view.own.abilities.contains(ability_id("Shoot")));
}

TEST(Profiles, AGrantMadeInPlayOutlivesAListThatDoesNotKnowOfItYet) {
  MatchRig rig;
  RigPlayer& ana = rig.join("ana");
  rig.send(ana, activate("Learn"));
  rig.run();
  EXPECT_THAT(rig.reports.grants, ElementsAre(store::Grant{"Heal", 2}));
  rig.match.set_grants("ana", {.version = 5, .recorded = 0});
  rig.run();
  EXPECT_TRUE(ana.view.own.abilities.contains(ability_id("Heal")));
}

TEST(Profiles, APlayerWhoChangesNothingSavesNothing) {
  MatchRig rig({.started_at = kStart});
  RigPlayer& ana = rig.join(
      "ana", {.state = {.attributes = {{"Gold", 7}, {"Removed", 1}},
                        .cooldowns = {{"Cooldown.Ultimate", kStart + seconds(50)},
                                      {"Removed", kStart + seconds(50)}},
                        .inventory = store::Inventory{{{0, "Rifle", {{"item.Clip", 30}}}}}}});
  rig.send(ana, activate("Spray"));
  rig.run(200);
  rig.match.end(msg::END_REASON_ADMIN);
  EXPECT_THAT(rig.reports.saves, IsEmpty());
}

TEST(Profiles, WhatPlayChangedIsThereInTheNextMatch) {
  MatchRig first({.started_at = kStart});
  RigPlayer& before = first.join("ana");
  first.match.apply_effect("ana", {"Pay", 1, {{"Data.Amount", 40}}});
  first.send(before, activate("Ultimate"));
  first.send(before, activate("Loot"));
  first.run();
  first.match.end(msg::END_REASON_SHUTDOWN);

  MatchRig second({.started_at = kStart + seconds(100)});
  RigPlayer& after = second.join("ana", {.state = first.reports.saved()});
  second.run();
  const wire::OwnView& own = after.view.own;
  EXPECT_EQ(own.attributes.at(attribute_id("Gold")).value(), 40);
  EXPECT_EQ(own.abilities.at(ability_id("Ultimate")).cooldown_ends_at_us(), 200'034'000);
  EXPECT_EQ(own.inventory.slots_size(), 2);
}

TEST(Profiles, SpentChargesComeBackOneAtATimeInTheNextMatch) {
  MatchRig first({.started_at = kStart});
  RigPlayer& before = first.join("ana");
  for (int i = 0; i < 3; ++i) first.send(before, activate("Leap"));
  first.match.end(msg::END_REASON_ADMIN);

  MatchRig second({.started_at = kStart + seconds(199)});
  RigPlayer& after = second.join("ana", {.state = first.reports.saved()});
  second.run(29);
  EXPECT_EQ(after.view.own.abilities.at(ability_id("Leap")).charges(), 1);
  second.run(3);
  EXPECT_EQ(after.view.own.abilities.at(ability_id("Leap")).charges(), 2);
}

TEST(Profiles, ACooldownThatEndsIsCleared) {
  MatchRig rig({.started_at = kStart});
  rig.join("ana", {.state = {.cooldowns = {{"Cooldown.Ultimate", kStart + seconds(2)}}}});
  rig.run(160);
  ASSERT_EQ(rig.reports.saves.size(), 2);  // The first, at the join, has the defaults.
  EXPECT_THAT(rig.reports.saves[1].cooldowns, ElementsAre(store::Cooldown{"Cooldown.Ultimate"}));
}

TEST(Profiles, AnItemKeepsItsSlotAndItsPersistentAttributes) {
  MatchRig rig;
  const store::Item rifle{1, "Rifle", {{"item.Clip", 12}}};
  RigPlayer& ana = rig.join("ana", {.state = {.inventory = store::Inventory{{rifle}, 1}}});
  rig.send(ana, activate("Loot"));
  rig.run(150);
  EXPECT_EQ(ana.view.own.inventory.equipped_slot(), 1);
  EXPECT_EQ(rig.reports.saved().inventory, (store::Inventory{{{0, "Sword"}, rifle}, 1}));
}

}  // namespace
}  // namespace gasworks::test
