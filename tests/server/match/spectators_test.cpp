// Spectators see no more than those whom they follow, or everything late.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/server/match/foggy_yard.h"

namespace gasworks::test {
namespace {

class Spectating : public testing::Test {
 protected:
  RigPlayer& watch(const std::string& whom) {
    msg::Join join;
    join.set_player_id("fan");
    join.set_spectate(whom);
    return yard_.rig.join(join);
  }

  static match::MatchOptions options() {
    match::MatchOptions options;
    options.limits.spectators = 3;
    options.limits.spectator_delay = std::chrono::seconds(2);
    return options;
  }

  FoggyYard yard_{"team", options()};
  RigPlayer& ann_ = yard_.join("ann", 1);
  RigPlayer& bob_ = yard_.join("bob", 2);
  RigPlayer& hidden_ = yard_.join("hidden", 3);
};

TEST_F(Spectating, OneWhoFollowsAPlayerOrItsTeamSeesWhatThatSees) {
  const RigPlayer& of_player = watch("player:ann");
  const RigPlayer& of_team = watch("team:1");
  yard_.rig.send(hidden_, yard_.use("Whisper"));
  yard_.rig.run(20);
  for (const RigPlayer* fan : {&of_player, &of_team}) {
    EXPECT_TRUE(is_sent(*fan, ann_) && is_sent(*fan, bob_));
    EXPECT_FALSE(is_sent(*fan, hidden_));
    EXPECT_EQ(fan->events.cues_size(), 0);
    EXPECT_EQ(fan->view.tick, ann_.view.tick);
  }
  EXPECT_EQ(ann_.view.players.size(), 3U);

  yard_.rig.match.apply_effect("bob", {"Cloak"});
  yard_.rig.run();
  EXPECT_FALSE(is_sent(of_player, bob_) || is_sent(of_team, bob_));
}

TEST_F(Spectating, WithNobodyToFollowItSeesNobody) {
  const RigPlayer& of_stranger = watch("player:zed");
  const RigPlayer& of_leaver = watch("player:ann");
  yard_.rig.run(5);
  yard_.rig.leave(ann_);
  yard_.rig.send(bob_, yard_.use("Whisper"));
  yard_.rig.run(5);
  for (const RigPlayer* fan : {&of_stranger, &of_leaver}) {
    EXPECT_THAT(fan->view.entities, testing::IsEmpty());
    EXPECT_EQ(fan->events.cues_size(), 0);
  }
}

TEST_F(Spectating, OneWhoSeesEverythingSeesItOnlyAfterTheDelay) {
  const RigPlayer& fan = watch("all");
  yard_.rig.run(60);
  EXPECT_THAT(fan.updates, testing::IsEmpty());
  yard_.rig.run(600);
  EXPECT_EQ(fan.view.tick + 60, ann_.view.tick);
  EXPECT_TRUE(is_sent(fan, ann_) && is_sent(fan, hidden_));
  EXPECT_EQ(fan.closed, std::nullopt);
}

TEST_F(Spectating, ItsInputDoesNothing) {
  RigPlayer& fan = watch("player:ann");
  yard_.rig.send(fan, yard_.use("Curse"));
  yard_.rig.run(5);
  EXPECT_THAT(yard_.rig.reports.activations, testing::IsEmpty());
}

TEST_F(Spectating, OneWhoThenJoinsStopsWatching) {
  const RigPlayer& fan = watch("team:3");
  yard_.join("fan", 1);
  EXPECT_EQ(fan.closed, msg::CLOSE_REASON_REPLACED);
}

TEST_F(Spectating, AWrongRequestOrOneTooManyIsRefused) {
  for (const char* whom : {"ann", "player:", "team:0", "team:4", "team:1x", "team:99999999999"}) {
    EXPECT_EQ(watch(whom).closed, msg::CLOSE_REASON_BAD_REQUEST) << whom;
  }
  for (int seat = 0; seat < 3; ++seat) EXPECT_EQ(watch("all").closed, std::nullopt);
  EXPECT_EQ(watch("all").closed, msg::CLOSE_REASON_MATCH_FULL);
}

}  // namespace

}  // namespace gasworks::test
