// Leaving a match and coming back to it (rule B14).
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "server/match/absentees.h"
#include "sim/builtins/builtin_registry.h"
#include "tests/support/match/match_rig.h"

namespace gasworks::test {
namespace {

constexpr std::string_view kSiege = R"(
attribute_sets:
  Vitals:
    Health: {default: 100, min: 0, tag_at_min: State.Dead, event_at_min: Event.Death}
    Gold: {default: 0, persist: true}
    Mana: 0
effects:
  Poison:
    duration: 10
    period: 1
    execute_on_application: false
    stacking: {by: source, limit: 1}
    modifiers: [{attribute: Health, magnitude: -5 * level}]
  Execute: {modifiers: [{attribute: Health, magnitude: -1000}]}
  Pay: {modifiers: [{attribute: Gold, magnitude: 100}]}
  Income: {duration: infinite, period: 1, modifiers: [{attribute: Gold, magnitude: 1}]}
  Hum: {duration: infinite, period: 0.001, modifiers: [{attribute: Mana, magnitude: 1}]}
  Charge: {modifiers: [{attribute: Gold, magnitude: -30}]}
  Refill: {modifiers: [{attribute: Mana, magnitude: 50}]}
  Root: {duration: infinite, granted_tags: [State.Rooted]}
abilities:
  Welcome: {activate_on: grant, run: [{apply_effect: Pay}]}
  Grenade: {cost: {item.Clip: 1}, cooldown: 6, run: [add_score]}
  Ultimate: {cooldown: 300}
  Dart:
    containers: {Hit: {targeting: &foes {kind: sphere, radius: 900}, effects: [Poison]}}
    run: [{apply_container: {tag: Hit, level: 3}}]
  Hold:
    containers: {Hit: {targeting: *foes, effects: [Root]}}
    run: [{apply_container: {tag: Hit, while_active: true}}, {wait: 2}]
  Grab:
    run: [{wait_target_data: {targeting: *foes, on_valid: [{apply_effect: {effect: Root, to: targets}}]}}, {wait: 2}]
    on_end: [{remove_effect: {effect: Root, to: targets}}, add_score]
  Buy: {run: [{wait: 1}, {apply_effect: Charge}, {apply_effect: Refill}, {take_item: Launcher}]}
  Gift:
    run: [{wait_target_data: {targeting: *foes}}, {wait: 2}]
    on_end: [{apply_effect: {effect: Pay, to: targets}}, {apply_effect: Charge}]
  Fall: {triggers: [{event: Event.Death}], run: [{add_score: {amount: 10, to: instigator}}]}
items: {Launcher: {attributes: {Clip: {default: 3, min: 0}}}, Knife: {}}
pawns:
  Hero:
    attribute_sets: [Vitals]
    abilities: [Welcome, Grenade, Ultimate, Dart, Hold, Grab, Buy, Gift, Fall]
    inventory: [Launcher]
    respawn: {when: {any: [State.Dead]}, after: 10}
levels: {Yard: {floor: true, spawns: [{at: [0, 0, 88], team: 1}, {at: [500, 0, 88], team: 2}]}}
match: {teams: 2}
)";

constexpr std::string_view kMode = R"(
attribute_sets:
  Vitals: {Health: 100, Gold: {keep: match}, Damage: {meta: true, drains: [Health], incoming: amount * match.Harshness}}
  Rules: {Harshness: 2}
effects:
  Poison: {duration: 3, period: 1, execute_on_application: false, modifiers: [{attribute: Damage, magnitude: 5}]}
  Pay: {modifiers: [{attribute: Gold, magnitude: 100}]}
  Tip: {modifiers: [{attribute: Gold, magnitude: 1}]}
items: {Flag: {}}
abilities:
  Stake: {triggers: [{event: Event.Match.Joined}], run: [{apply_effect: {effect: Pay, to: instigator}}]}
  Greet: {triggers: [{event: Event.Match.Returned}], run: [{apply_effect: {effect: Tip, to: instigator}}]}
  Inherit: {triggers: [{event: Event.Match.Left}], run: [{pass_item: {item: Flag, from: instigator, to: players}}]}
  Forfeit: {triggers: [{event: Event.Match.Left}], when: player_count() == 0, run: [end_match]}
  Grab: {run: [{give_item: Flag}]}
  Bomb: {run: [{wait: 1}, restart_round]}
  Win: {run: [{wait: 1}], on_end: [{end_match: {winner: self}}]}
pawns: {Hero: {attribute_sets: [Vitals], abilities: [Grab, Bomb, Win]}}
levels: {Yard: {floor: true, places: {Hill: [900, 0, 0]}}}
match:
  teams: 2
  attribute_sets: [Rules]
  abilities: [Stake, Greet, Inherit, Forfeit]
  capture_points: {Hill: {radius: 100, seconds: 1}}
)";

class Returning : public testing::Test {
 protected:
  explicit Returning(std::string_view pack = kSiege)
      : game_(content::game_or_throw(content::load_pack_text(pack, sim::builtin_registry()))) {}

  RigPlayer& join(const std::string& id, const store::Profile& profile = {}) {
    msg::Join request;
    request.set_player_id(id);
    request.set_server_aims(true);
    return rig_.join(request, profile);
  }

  void use(RigPlayer& player, std::string_view ability) {
    msg::Command command;
    command.mutable_activate()->set_ability(game_->find_ability(ability).value);
    rig_.send(player, command);
    rig_.run();
  }

  void wait(int whole_seconds) { rig_.run(30 * whole_seconds); }

  double value(const RigPlayer& player, std::string_view name) const {
    const match::ActorReport report = rig_.truth(player);
    return sim::find_by(report.attributes, &match::ActorReport::Attribute::name, name)->current;
  }

  double cooldown(const RigPlayer& player, std::string_view name) const {
    const match::ActorReport report = rig_.truth(player);
    return sim::find_by(report.abilities, &match::ActorReport::Ability::name, name)
        ->cooldown_seconds_left;
  }

  bool holds(const RigPlayer& player, std::string_view tag) const {
    const match::ActorReport report = rig_.truth(player);
    return sim::find_by(report.tags, &match::ActorReport::Tag::name, tag) != nullptr;
  }

  int score(const std::string& id) const {
    const std::vector<match::PlayerSummary> players = rig_.match.players();
    return sim::find_by(players, &match::PlayerSummary::player_id, id)->score;
  }

  std::shared_ptr<const sim::Game> game_;
  MatchRig rig_{{}, game_};
  RigPlayer& ana_ = join("ana");
  RigPlayer& bo_ = join("bo");
};

TEST_F(Returning, APlayerComesBackAsItLeftWithItsTimersRunOn) {
  msg::InputFrame walk;
  walk.set_move_y(1);
  rig_.send(bo_, walk);
  wait(1);
  rig_.match.apply_effect("bo", {"Poison"});
  use(bo_, "Grenade");
  const match::Point place = rig_.truth(bo_).position;
  rig_.leave(bo_);
  rig_.leave(ana_);
  EXPECT_THAT(rig_.match.actors(), testing::IsEmpty());
  wait(4);

  const RigPlayer& back = join("bo");
  EXPECT_EQ(back.welcome.team(), 2);
  EXPECT_EQ(rig_.truth(back).position, place);
  EXPECT_EQ(value(back, "Health"), 80);
  EXPECT_EQ(value(back, "item.Clip"), 2);
  EXPECT_EQ(value(back, "Gold"), 100) << "its passive does not start again";
  EXPECT_NEAR(cooldown(back, "Grenade"), 2, 0.001);
  EXPECT_EQ(score("bo"), 1);
  wait(7);
  EXPECT_EQ(value(back, "Health"), 50);
}

TEST_F(Returning, TheDeadWaitOutTheirTime) {
  rig_.match.apply_effect("bo", {"Execute"});
  rig_.leave(bo_);
  wait(9);
  RigPlayer& early = join("bo");
  EXPECT_TRUE(holds(early, "State.Dead"));
  rig_.leave(early);
  wait(1);
  EXPECT_EQ(value(join("bo"), "Health"), 100);
}

TEST_F(Returning, StayingAwayDeniesNobodyAKill) {
  use(ana_, "Dart");
  rig_.leave(bo_);
  wait(60);
  EXPECT_TRUE(holds(join("bo"), "State.Dead"));
  EXPECT_EQ(score("ana"), 10);
}

TEST_F(Returning, WhatAPlayerLeftOnOthersIsStillItsOwn) {
  use(ana_, "Dart");
  rig_.leave(ana_);
  use(join("ana"), "Dart");
  EXPECT_EQ(rig_.truth(bo_).effects.size(), 1) << "a poison stacks by its source";
}

TEST_F(Returning, PersistentValuesComeFromTheProfileAndAreNotEarnedWhileAway) {
  rig_.match.apply_effect("bo", {"Income"});
  rig_.leave(bo_);
  wait(5);
  RigPlayer& back = join("bo");
  EXPECT_EQ(value(back, "Gold"), 101);

  wait(10);
  use(back, "Grenade");
  use(back, "Ultimate");
  rig_.leave(back);
  const store::WallTime later{std::chrono::seconds(400)};
  const RigPlayer& richer =
      join("bo", {.state = {{{"Gold", 7}},
                            {{"Cooldown.Ultimate", later}},
                            store::Inventory{{{0, "Launcher"}, {1, "Knife"}}, 0}}});
  EXPECT_EQ(value(richer, "Gold"), 7);
  EXPECT_NEAR(cooldown(richer, "Ultimate"), 385, 0.1);
  EXPECT_EQ(rig_.truth(richer).inventory.items.size(), 2);
  EXPECT_EQ(value(richer, "item.Clip"), 2);
}

TEST_F(Returning, AHoldLastsAsLongAsItsHolderKeepsIt) {
  use(ana_, "Hold");
  rig_.leave(bo_);
  RigPlayer& back = join("bo");
  EXPECT_TRUE(holds(back, "State.Rooted"));
  wait(2);
  EXPECT_FALSE(holds(back, "State.Rooted"));

  wait(10);
  use(ana_, "Hold");
  rig_.leave(back);
  wait(3);
  EXPECT_FALSE(holds(join("bo"), "State.Rooted"));
}

TEST_F(Returning, LeavingLetsGoOfOthersAtOnceAndPaysOnlyWhenTheAbilityEnds) {
  use(ana_, "Grab");
  ASSERT_TRUE(holds(bo_, "State.Rooted"));
  rig_.leave(ana_);
  EXPECT_FALSE(holds(bo_, "State.Rooted"));
  join("ana");
  EXPECT_THAT(rig_.match.team_scores(), testing::ElementsAre(0, 0));
  wait(2);
  EXPECT_THAT(rig_.match.team_scores(), testing::ElementsAre(1, 0));
}

TEST_F(Returning, AGrabThatEndsWhileItsVictimIsAwayHasLetGo) {
  use(ana_, "Grab");
  rig_.leave(bo_);
  wait(3);
  EXPECT_FALSE(holds(join("bo"), "State.Rooted"));
}

TEST_F(Returning, LeavingBringsNoEndingForwardAndMintsNothing) {
  use(ana_, "Gift");
  rig_.leave(ana_);
  EXPECT_EQ(value(bo_, "Gold"), 100);
  wait(3);
  EXPECT_EQ(value(join("ana"), "Gold"), 70);
  EXPECT_EQ(value(bo_, "Gold"), 200);
}

TEST_F(Returning, WhatAnAbilityCostsIsPaidOnReturnWhileEffectsRunOn) {
  rig_.match.apply_effect("bo", {"Poison"});
  use(bo_, "Buy");
  rig_.leave(bo_);
  wait(11);
  const RigPlayer& back = join("bo");
  EXPECT_EQ(value(back, "Mana"), 50);
  EXPECT_EQ(value(back, "Gold"), 70);
  EXPECT_THAT(rig_.truth(back).inventory.items, testing::IsEmpty());
  EXPECT_EQ(value(back, "Health"), 50);
}

TEST_F(Returning, APawnThatHasJustComeBackCannotFlickerOutAgain) {
  rig_.leave(bo_);
  RigPlayer& back = join("bo");
  rig_.leave(back);
  EXPECT_EQ(back.closed, msg::CLOSE_REASON_LEFT);
  use(ana_, "Dart");
  RigPlayer& again = join("bo");
  EXPECT_EQ(again.entity(), back.entity());
  EXPECT_EQ(rig_.truth(again).effects.size(), 1);

  rig_.leave(again);
  wait(9);
  EXPECT_EQ(rig_.match.player_count(), 2);
  wait(2);
  EXPECT_EQ(rig_.match.player_count(), 1);
}

TEST_F(Returning, BeingAwayIsNoShelterFromAKick) {
  rig_.leave(bo_);
  EXPECT_FALSE(rig_.match.kick("bo", msg::CLOSE_REASON_KICKED, ""));
  EXPECT_EQ(join("bo").closed, msg::CLOSE_REASON_KICKED);
}

TEST_F(Returning, CatchingUpIsBoundedAndStillEndsWhatHasRunOut) {
  rig_.match.apply_effect("bo", {"Hum"});
  use(bo_, "Ultimate");
  rig_.leave(bo_);
  rig_.leave(ana_);
  wait(400);
  const RigPlayer& back = join("bo");
  EXPECT_THAT(value(back, "Mana"), testing::AllOf(testing::Gt(10'000), testing::Lt(25'000)));
  EXPECT_EQ(cooldown(back, "Ultimate"), 0);
}

TEST_F(Returning, RunningOutOfGraceOrPlayingElsewhereResetsNothingEither) {
  for (const char* id : {"ana", "bo"}) rig_.match.apply_effect(id, {"Poison"});
  rig_.match.disconnect(ana_.connection.value_or(match::ConnectionId{}));
  rig_.match.kick("bo", msg::CLOSE_REASON_REPLACED, "");
  wait(31);
  ASSERT_EQ(rig_.match.player_count(), 0);
  EXPECT_EQ(value(join("ana"), "Health"), 50);
  EXPECT_EQ(value(join("bo"), "Health"), 50);
}

TEST_F(Returning, AKickedPlayerStaysOut) {
  rig_.match.kick("bo", msg::CLOSE_REASON_KICKED, "");
  EXPECT_EQ(join("bo").closed, msg::CLOSE_REASON_KICKED);
  EXPECT_EQ(rig_.match.player_count(), 1);
}

TEST(Absentees, OnlyTheOneWhoLeftLongestAgoIsForgotten) {
  const match::Absentee absentee{.view_lag = {30, {}}};
  match::Absentees absentees;
  for (const char* id : {"first", "second", "first"}) absentees.add(id, absentee);
  for (std::size_t i = 1; i < match::kMaxAbsentees; ++i) absentees.add(std::to_string(i), absentee);
  EXPECT_NE(absentees.find("first"), nullptr);
  EXPECT_EQ(absentees.find("second"), nullptr);
}

class ReturningToAMode : public Returning {
 protected:
  ReturningToAMode() : Returning(kMode) {}

  RigPlayer& leave_and_return() {
    rig_.leave(ana_);
    wait(4);
    RigPlayer& back = join("ana");
    rig_.run(2);
    return back;
  }
};

TEST_F(ReturningToAMode, TheMatchHearsOfAReturnAndNotOfAnotherJoin) {
  EXPECT_EQ(value(leave_and_return(), "Gold"), 101);
}

TEST_F(ReturningToAMode, WhatTheMatchTookFromTheLeaverIsGoneFromItsPawnAndItsProfile) {
  use(ana_, "Grab");
  const RigPlayer& back = leave_and_return();
  EXPECT_THAT(rig_.truth(back).inventory.items, testing::IsEmpty());
  EXPECT_THAT(rig_.truth(bo_).inventory.items, testing::SizeIs(1));
}

TEST_F(ReturningToAMode, EffectsReadTheMatchWhileItIsAway) {
  rig_.match.apply_effect("ana", {"Poison"});
  EXPECT_EQ(value(leave_and_return(), "Health"), 70);
}

TEST_F(ReturningToAMode, ARoundThatFellDueMeanwhileRestartsOnItsReturn) {
  rig_.match.apply_effect("bo", {"Poison"});
  use(ana_, "Bomb");
  leave_and_return();
  EXPECT_EQ(value(bo_, "Health"), 100);
}

TEST_F(ReturningToAMode, AnEndingWaitsForItsReturn) {
  use(ana_, "Win");
  rig_.leave(ana_);
  wait(4);
  ASSERT_FALSE(rig_.match.ended());
  join("ana");
  rig_.run(2);
  ASSERT_THAT(rig_.reports.results, testing::SizeIs(1));
  EXPECT_EQ(rig_.reports.results[0].winning_team, 1U);
}

TEST_F(ReturningToAMode, TheLastDepartureCanEndTheMatch) {
  rig_.leave(ana_);
  rig_.leave(bo_);
  rig_.run();
  EXPECT_THAT(rig_.reports.results, testing::SizeIs(1));
}

}  // namespace
}  // namespace gasworks::test
