// What goes between a profile and a pawn, and what does not (rules B16 and B17).
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "sim/builtins/builtin_registry.h"
#include "tests/support/match/match_rig.h"

namespace gasworks::test {
namespace {

constexpr std::string_view kKeepsakes = R"(
attribute_sets:
  Core:
    Health: {default: 100, min: 0, tag_at_min: State.Dead}
    Gems: {default: 3, keep: profile}
    Gold: {default: 0, keep: match}
effects:
  Doom: {modifiers: [{attribute: Health, magnitude: -100}]}
  Gem: {modifiers: [{attribute: Gems, magnitude: 1}]}
  Income: {duration: infinite, period: 1, modifiers: [{attribute: Gold, magnitude: 1}]}
  Ward: {duration: 1, immunity: {any: [Cooldown]}}
  Rested: {duration: 86400, granted_tags: [Cooldown.Rest], on_apply: [Gem]}
  Told: {duration: 'caller(Data.Seconds, 1)', granted_tags: [Cooldown.Tell]}
  Tired:
    duration: 86400
    granted_tags: [Cooldown.Raid]
    stacking: {by: target, limit: 3, duration: keep, grant_tags_at: 3}
abilities:
  Rest: {cooldown: Rested}
  Tell: {cooldown: Told}
  Raid: {cooldown: Tired}
  Dash: {cooldown: 10}
  Train: {run: [{level_ability: {ability: Dash, keep: match}}]}
  Master: {run: [{level_ability: Dash}]}
  Loot: {run: [{give_item: Rope}]}
items:
  Axe: {attributes: {Edge: {default: 7, keep: profile}, Notches: {default: 0, keep: match}}}
  Rope: {}
ability_sets:
  All: {abilities: [Rest, Tell, Raid, Dash, Train, Master, Loot]}
pawns:
  Hero:
    attribute_sets: [Core]
    ability_sets: [All]
    inventory: [Axe]
    respawn: {when: {any: [State.Dead]}, after: 0.1}
  Warded: {attribute_sets: [Core], ability_sets: [All], effects: [Ward], inventory: [Rope]}
  Champion: {attribute_sets: [Core], ability_sets: [All], inventory: {items: [Axe], keep: match}}
)";

// One player's stay in a match of its own.
class Stay {
 public:
  explicit Stay(const std::string& pawn, const store::Profile& profile = {},
                const match::MatchOptions& options = {})
      : rig(options, game_) {
    request_.set_player_id("ana");
    request_.set_pawn(pawn);
    join(profile);
  }

  void join(const store::Profile& profile) { player = &rig.join(request_, profile); }

  std::string use(std::string_view ability) {
    msg::Command command;
    command.mutable_activate()->set_ability(game_->find_ability(ability).value);
    rig.send(*player, command);
    rig.run();
    return rig.reports.activations.back();
  }

  void die() {
    rig.match.apply_effect("ana", {"Doom"});
    rig.run(10);
  }

  match::ActorReport truth() const { return rig.truth(*player); }

  double base_of(std::string_view name) const {
    const match::ActorReport report = truth();
    return sim::find_by(report.attributes, &match::ActorReport::Attribute::name, name)->base;
  }

  // All that it has saved.
  store::PlayerState end() {
    rig.match.end(msg::END_REASON_ADMIN);
    return rig.reports.saved();
  }

 private:
  std::shared_ptr<const sim::Game> game_ =
      content::game_or_throw(content::load_pack_text(kKeepsakes, sim::builtin_registry()));
  msg::Join request_;

 public:
  MatchRig rig;
  RigPlayer* player = nullptr;
};

store::Profile cooling_down(const std::string& effect, int seconds) {
  return {.state = {.cooldowns = {{effect, store::WallTime{std::chrono::seconds(seconds)}}}}};
}

TEST(FirstSave, HasEveryStoredValueThoughNoneHasChanged) {
  const store::PlayerState saved = Stay("Hero").end();
  EXPECT_THAT(saved.attributes, testing::ElementsAre(store::AttributeValue{"Gems", 3}));
  EXPECT_EQ(saved.inventory, (store::Inventory{{{0, "Axe", {{"item.Edge", 7}}}}}));
  EXPECT_EQ(Stay("Hero", {.state = saved}).end(), store::PlayerState{});
}

TEST(FirstSave, HasAValueThatAStoredItemHasGainedSince) {
  const store::Inventory old{{{1, "Axe"}}};
  EXPECT_EQ(Stay("Hero", {.state = {.inventory = old}}).end().inventory,
            (store::Inventory{{{1, "Axe", {{"item.Edge", 7}}}}}));
}

TEST(FirstSave, LeavesStartingItemsWithNoValuesToThePack) {
  EXPECT_EQ(Stay("Warded").end().inventory, std::nullopt);
}

TEST(KeptForAMatch, AnInventoryIsNeitherLoadedNorSaved) {
  const store::Profile profile{
      .state = {.attributes = {{"Gems", 3}}, .inventory = store::Inventory{{{5, "Rope"}}, 5}}};
  Stay stay("Champion", profile);
  stay.use("Loot");
  const store::Inventory held = stay.truth().inventory;
  EXPECT_THAT(held.items, testing::ElementsAre(testing::Field(&store::Item::name, "Axe"),
                                               testing::Field(&store::Item::slot, 1)));
  stay.rig.leave(*stay.player);
  stay.join(profile);
  EXPECT_EQ(stay.truth().inventory, held);
  EXPECT_EQ(stay.end(), store::PlayerState{});
}

TEST(KeptForAMatch, AnAttributeIsNotLoadedAndRunsOnWhileItsPlayerIsAway) {
  const store::Profile profile{.state = {.attributes = {{"Gold", 500}}}};
  Stay stay("Champion", profile);
  stay.rig.match.apply_effect("ana", {"Income"});
  stay.rig.leave(*stay.player);
  stay.rig.run(90);
  stay.join(profile);
  EXPECT_EQ(stay.base_of("Gold"), 4);
}

TEST(KeptForAMatch, ALevelStaysOutOfTheProfileAndOutlastsANewListOfGrants) {
  Stay stay("Hero", {.grants = {.grants = {{"Dash", 2}}}});
  for (const char* ability : {"Train", "Train", "Master"}) stay.use(ability);
  EXPECT_THAT(stay.rig.reports.grants, testing::ElementsAre(store::Grant{"Dash", 3}));
  stay.rig.match.set_grants("ana", {.version = 9, .recorded = 9});
  const match::ActorReport report = stay.truth();
  EXPECT_EQ(sim::find_by(report.abilities, &match::ActorReport::Ability::name, "Dash")->level, 4);
}

TEST(StoredCooldowns, OneIsPutBackPastAnImmunityAndPaysNothingAgain) {
  Stay stay("Warded", cooling_down("Rested", 500));
  EXPECT_EQ(stay.use("Rest"), "Rest on_cooldown");
  EXPECT_EQ(stay.base_of("Gems"), 3);
  EXPECT_THAT(stay.end().cooldowns, testing::IsEmpty());
}

TEST(StoredCooldowns, TheLastSecondsOfOneOutlastARespawnToo) {
  Stay stay("Hero", cooling_down("Told", 5));
  stay.die();
  EXPECT_EQ(stay.use("Tell"), "Tell on_cooldown");
}

TEST(StoredCooldowns, ThreeUsesADayAreThreeOverAnyNumberOfMatches) {
  Stay first("Hero");
  for (int i = 0; i < 2; ++i) first.use("Raid");
  Stay second("Hero", {.state = first.end()});
  EXPECT_EQ(second.use("Raid"), "Raid ok");
  EXPECT_EQ(second.use("Raid"), "Raid on_cooldown");
}

TEST(StoredCooldowns, TheServersLimitSaysWhichOutlastARespawnAndClientsAreToldIt) {
  Stay stay("Hero", {}, {.limits = {.long_cooldown = std::chrono::seconds(10)}});
  EXPECT_EQ(stay.player->welcome.long_cooldown_us(), 10'000'000);
  stay.use("Dash");
  stay.die();
  EXPECT_EQ(stay.use("Dash"), "Dash on_cooldown");
}

}  // namespace
}  // namespace gasworks::test
