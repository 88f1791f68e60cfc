// Stored gold, whose maximum a passive raises, and a daily reward that pays into it.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "sim/builtins/builtin_registry.h"
#include "tests/support/match/match_rig.h"

namespace gasworks::test {
namespace {

constexpr const char* kPursePack = R"(
attribute_sets:
  Core:
    Health: {default: 100, min: 0, tag_at_min: State.Dead}
    MaxGold: 1000
    Gold: {default: 0, min: 0, max: MaxGold, persist: true}
effects:
  Pay: {modifiers: [{attribute: Gold, magnitude: 10}]}
  Spend: {modifiers: [{attribute: Gold, magnitude: -1}]}
  Kill: {modifiers: [{attribute: Health, magnitude: -100}]}
  Purse: {duration: infinite, modifiers: [{attribute: MaxGold, magnitude: 9000}]}
abilities:
  Daily:
    activate_on: grant
    cooldown: 86400
    run: [{apply_effect: Pay}]
  BigPurse: {activate_on: grant, stay_active: true, run: [{apply_effect: Purse}]}
pawns:
  Hero: {attribute_sets: [Core], respawn: {when: {any: [State.Dead]}, after: 0.1}}
match: {pawn: Hero}
)";

// What the profile holds after a visit that began with 5000.
double gold_after(const std::vector<store::Grant>& grants,
                  const std::vector<std::string>& effects) {
  RigReports reports;
  match::Match match(match::prepare_content(content::game_or_throw(
                         content::load_pack_text(kPursePack, sim::builtin_registry()))),
                     {}, reports);
  msg::Join join;
  join.set_player_id("ana");
  store::Profile profile{.state = {.attributes = {{"Gold", 5000}}}};
  profile.grants.grants = grants;
  EXPECT_TRUE(match.join(join, profile, std::make_shared<RigPlayer>()));
  for (const std::string& effect : effects) {
    EXPECT_FALSE(match.apply_effect("ana", {effect}));
    for (int tick = 0; tick < 10; ++tick) match.tick();
  }
  match.end(msg::END_REASON_ADMIN);

  double gold = 5000;
  for (const store::PlayerState& save : reports.saves) {
    for (const store::AttributeValue& value : save.attributes) gold = value.value;
  }
  return gold;
}

TEST(Purse, ARespawnTakesNothing) {
  EXPECT_EQ(gold_after({{"BigPurse", 1}}, {"Kill", "Spend"}), 4999);
}

TEST(Purse, TheRewardIsPaidBeforeThePurseOpensAndNotAgainAfterADeath) {
  EXPECT_EQ(gold_after({{"Daily", 1}, {"BigPurse", 1}}, {"Kill", "Kill"}), 5010);
}

TEST(Purse, WhatIsAboveAFallenMaximumStaysInTheProfile) {
  EXPECT_EQ(gold_after({{"RemovedPurse", 1}}, {}), 5000);
  EXPECT_EQ(gold_after({{"RemovedPurse", 1}}, {"Spend", "Kill", "Spend"}), 4998);
  EXPECT_EQ(gold_after({{"RemovedPurse", 1}}, {"Pay"}), 5000);
}

}  // namespace
}  // namespace gasworks::test
