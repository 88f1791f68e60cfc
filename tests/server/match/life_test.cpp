// Joining, operators' calls, scoring and the end of a match.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/match/match_rig.h"

namespace gasworks::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(Joining, NewcomersFillTheTeamsUntilTheMatchIsFull) {
  MatchRig rig;
  for (std::uint32_t team = 1; team <= 3; ++team) {
    EXPECT_EQ(rig.join("player " + std::to_string(team)).welcome.team(), team);
  }
  const RigPlayer& fourth = rig.join("player 4");
  EXPECT_FALSE(fourth.connection);
  EXPECT_EQ(fourth.closed, msg::CLOSE_REASON_MATCH_FULL);
}

TEST(Joining, ABadJoinIsRefusedWithItsCause) {
  MatchRig rig;
  std::array<msg::Join, 4> joins;
  joins[0].set_pawn("Dragon\n");
  joins[1].set_team(4);
  joins[2].set_display_name(std::string(65, 'a'));
  joins[3].set_display_name("a\x1b[2J");
  EXPECT_EQ(rig.join(joins[0]).close_message, "join.pawn: the pack has no pawn \"Dragon?\"");
  EXPECT_EQ(rig.join(joins[1]).close_message, "join.team: the match has no team 4");
  EXPECT_EQ(rig.join(joins[2]).close_message, "join.display_name: is longer than 64 bytes");
  EXPECT_EQ(rig.join(joins[3]).close_message, "join.display_name: holds a control character");
  EXPECT_THAT(rig.match.actors(), IsEmpty());
}

TEST(Joining, LeavingGivesUpThePawnAtOnce) {
  MatchRig rig;
  RigPlayer& ana = rig.join("ana");
  rig.leave(ana);
  EXPECT_EQ(ana.closed, msg::CLOSE_REASON_LEFT);
  EXPECT_THAT(rig.match.actors(), IsEmpty());
}

TEST(Operators, CallsThatChangeNothingSayWhy) {
  MatchRig rig;
  rig.join("ana");
  const auto message = [](const std::optional<match::Refusal>& refusal) {
    return refusal ? refusal->message : "";
  };
  EXPECT_EQ(message(rig.match.apply_effect("zed", {"Stun"})), "the match has no player \"zed\"");
  EXPECT_EQ(message(rig.match.apply_effect("ana", {"Stunn"})), "the pack has no effect \"Stunn\"");
  EXPECT_THAT(message(rig.match.apply_effect("ana", {"Pay"})), HasSubstr("missing_caller_value"));
  EXPECT_EQ(message(rig.match.send_event("ana", "Event.Nope", 0)),
            "the pack has no tag \"Event.Nope\"");
}

TEST(Operators, InspectingShowsEachAttributesModifiers) {
  MatchRig rig;
  RigPlayer& ana = rig.join("ana");
  rig.match.apply_effect("ana", {"Guard"});
  const match::ActorReport report = rig.truth(ana);
  const auto armor =
      std::ranges::find(report.attributes, "Armor", &match::ActorReport::Attribute::name);
  ASSERT_EQ(armor->modifiers.size(), 1);
  EXPECT_EQ(armor->modifiers[0].effect, "Guard");
  EXPECT_EQ(armor->modifiers[0].op, "add");
  EXPECT_EQ(armor->modifiers[0].magnitude, 5);
  EXPECT_EQ(report.effects.at(0).seconds_left, 60);
  EXPECT_EQ(report.player_id, "ana");
}

TEST(Operators, PlayersPresentAndFutureHearOfDraining) {
  MatchRig rig;
  RigPlayer& ana = rig.join("ana");
  rig.match.announce_draining(std::chrono::seconds(20));
  rig.run();
  RigPlayer& bo = rig.join("bo");
  rig.run();
  for (const RigPlayer* player : {&ana, &bo}) {
    EXPECT_EQ(player->view.draining.value_or(msg::Draining{}).deadline_us(), 20'000'000);
  }
}

TEST(Ending, TheScoreLimitEndsTheMatchEvenForAClientThatIsBehind) {
  MatchRig rig;
  RigPlayer& ana = rig.join("ana");
  RigPlayer& bo = rig.join("bo");
  RigPlayer& cy = rig.join("cy");
  while (!rig.match.ended() && rig.match.current_tick() < 1000) {
    cy.stalled = rig.reports.kills.size() == 1;
    rig.send(ana, shoot_at(bo.entity()));
    rig.run();
  }
  cy.stalled = false;
  rig.run();

  for (const RigPlayer* player : {&ana, &bo, &cy}) {
    const msg::MatchResult result = player->view.result.value_or(msg::MatchResult{});
    EXPECT_EQ(result.reason(), msg::END_REASON_SCORE_LIMIT);
    EXPECT_EQ(result.winning_team(), 1);
    EXPECT_THAT(player->view.team_scores, ElementsAre(2, 0, 0));
    EXPECT_EQ(player->view.players.at(ana.entity()).score(), 2);
    EXPECT_EQ(player->events.kills_size(), 2);
    EXPECT_EQ(player->closed, msg::CLOSE_REASON_MATCH_ENDED);
  }
  EXPECT_EQ(rig.reports.kills.at(0).killer_player_id, "ana");
  EXPECT_EQ(rig.reports.results.size(), 1);
  EXPECT_EQ(rig.reports.departures.size(), 3);
  EXPECT_EQ(rig.join("dee").closed, msg::CLOSE_REASON_MATCH_ENDED);
}

TEST(Leaving, APlayerWhoMovesToAnotherMatchIsNotReportedAsKicked) {
  MatchRig rig;
  rig.join("ana");
  rig.join("bo");
  rig.match.kick("ana", msg::CLOSE_REASON_REPLACED, "");
  rig.match.kick("bo", msg::CLOSE_REASON_KICKED, "");
  EXPECT_THAT(rig.reports.departures,
              ElementsAre(match::Departure::kReplaced, match::Departure::kKicked));
}

TEST(Ending, TheTimeLimitEndsItInADraw) {
  MatchRig rig({.tick_rate = 10});
  RigPlayer& ana = rig.join("ana");
  rig.run(1300);
  EXPECT_EQ(rig.match.current_tick(), 1200);
  EXPECT_EQ(ana.welcome.ends_at_us(), 120'000'000);
  EXPECT_EQ(rig.reports.results.at(0).reason, msg::END_REASON_TIME_LIMIT);
  EXPECT_EQ(rig.reports.results.at(0).winning_team, 0);
}

TEST(Ending, RunningOutOfManaIsNoKill) {
  MatchRig rig;
  RigPlayer& ana = rig.join("ana");
  rig.match.apply_effect("ana", {"Drain"});
  rig.run();
  EXPECT_THAT(ana.sees(ana).tags, ElementsAre(tag_id("State.Drained")));
  EXPECT_THAT(rig.reports.kills, IsEmpty());
}

}  // namespace
}  // namespace gasworks::test
