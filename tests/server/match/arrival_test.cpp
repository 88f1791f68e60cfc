// A profile meeting the passives of a new pawn.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "sim/builtins/builtin_registry.h"
#include "tests/support/match/match_rig.h"

namespace gasworks::test {
namespace {

constexpr std::string_view kPassivePack = R"(
attribute_sets:
  Purse:
    MaxGold: 500
    Gold: {default: 0, max: MaxGold, persist: true}
    Fame: {default: 0, max: MaxGold, scale_with_max: true, persist: true}
    Gems: {default: 0, persist: true}
effects:
  Roomy: {duration: infinite, modifiers: [{attribute: MaxGold, magnitude: 500}]}
  Gem: {modifiers: [{attribute: Gems, magnitude: 1}]}
abilities:
  Starter: {activate_on: grant, run: [{grant_ability: Dash}]}
  Daily: {activate_on: grant, cooldown: 86400, run: [commit, {apply_effect: Gem}]}
  Wallet: {activate_on: grant, run: [{apply_effect: Roomy}]}
  Dash: {run: [end]}
items:
  Pouch: {attributes: {Dust: {default: 0, max: MaxGold, persist: true}}}
pawns:
  Hero: {attribute_sets: [Purse], abilities: [Starter, Daily], inventory: [null, null]}
)";

class Arrival : public testing::Test {
 protected:
  match::ActorReport arrive(const store::Profile& profile) {
    msg::Join join;
    join.set_player_id("ana");
    match_.join(join, profile, std::make_shared<RigPlayer>());
    match_.tick();
    match::ActorReport report = match_.inspect_player("ana").value_or(match::ActorReport{});
    match_.end(msg::END_REASON_ADMIN);
    return report;
  }

  static double base_of(const match::ActorReport& actor, const std::string& name) {
    const auto* found = sim::find_by(actor.attributes, &match::ActorReport::Attribute::name, name);
    return found != nullptr ? found->base : -1;
  }

  RigReports reports_;
  match::Match match_{match::prepare_content(content::game_or_throw(
                          content::load_pack_text(kPassivePack, sim::builtin_registry()))),
                      {},
                      reports_};
};

TEST_F(Arrival, AStarterGrantDoesNotLowerALevelThatWasBought) {
  arrive({.grants = {.grants = {{"Dash", 5}}}});
  EXPECT_THAT(reports_.grants, testing::IsEmpty());
}

TEST_F(Arrival, AStarterGrantReachesANewPlayerAtOnce) {
  EXPECT_THAT(arrive({}).abilities,
              testing::Contains(testing::Field(&match::ActorReport::Ability::name, "Dash")));
  EXPECT_THAT(reports_.grants, testing::ElementsAre(store::Grant{"Dash", 1}));
}

TEST_F(Arrival, ADailyRewardAddsToWhatIsStoredAndIsSavedWithItsCooldown) {
  arrive({.state = {.attributes = {{"Gems", 7}}}});
  ASSERT_EQ(reports_.saves.size(), 1U);
  EXPECT_THAT(reports_.saves[0].attributes, testing::ElementsAre(store::AttributeValue{"Gold", 0},
                                                                 store::AttributeValue{"Fame", 0},
                                                                 store::AttributeValue{"Gems", 8}));
  EXPECT_EQ(reports_.saves[0].cooldowns.size(), 1U);
}

TEST_F(Arrival, ADailyRewardIsNotPaidAgainForJoiningAgain) {
  const store::Cooldown paid{"Cooldown.Daily", store::WallTime{std::chrono::hours(1)}};
  EXPECT_EQ(base_of(arrive({.state = {.cooldowns = {paid}}}), "Gems"), 0);
}

TEST_F(Arrival, ABoundThatAPassiveRaisesNeitherCutsNorScalesWhatIsStored) {
  const store::Inventory pouches{
      {{0, "Pouch", {{"item.Dust", 700}}}, {1, "Pouch", {{"item.Dust", 800}}}}, 1};
  const match::ActorReport actor =
      arrive({.grants = {.grants = {{"Wallet"}}},
              .state = {.attributes = {{"Gold", 900}, {"Fame", 300}}, .inventory = pouches}});
  EXPECT_EQ(base_of(actor, "Gold"), 900);
  EXPECT_EQ(base_of(actor, "Fame"), 300);
  ASSERT_FALSE(reports_.saves.empty());
  EXPECT_EQ(reports_.saves.back().inventory.value_or(pouches), pouches);
  EXPECT_EQ(base_of(actor, "item.Dust"), 800);
}

}  // namespace
}  // namespace gasworks::test
