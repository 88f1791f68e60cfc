// Each cheat gains nothing from a sound server, raises no false alarm, and notices a faulty one. A
// fault is planted by changing the messages on their way.
#include "loadtest/bots/cheats/key_trial.h"
#include "loadtest/bots/cheats/tampering.h"
#include "tests/loadtest/simulated/play.h"
#include "wire/messages/game.h"

namespace gasworks::loadtest {
namespace {

using namespace std::chrono_literals;
using testing::PrintToString;

constexpr const char* kFairground = "tests/loadtest/simulated/fairground.yaml";

Tally play_through(test::Line line, const Plan& plan, Duration length, const char* pack = kArena) {
  test::LocalMatch host(pack);
  return play(host, plan, length, &line);
}

void believe_every_hit(msg::PlayResponse& response) {
  if (!response.has_update()) return;
  for (auto& verdict : *response.mutable_update()->mutable_target_verdicts()) {
    verdict.set_result(msg::TARGET_RESULT_VALID);
  }
}

TEST(Cheats, EachCheatIsRefusedForItsOwnReason) {
  const std::pair<Cheat, const char*> cases[] = {
      {Cheat::kWall, "no_line_of_sight"}, {Cheat::kRange, "out_of_range"},
      {Cheat::kTarget, "missed"},         {Cheat::kBackdate, "too_old"},
      {Cheat::kReplay, "too_old"},        {Cheat::kSpeed, "no_faster"},
      {Cheat::kCooldown, "on_cooldown"},  {Cheat::kUngranted, "not_granted"},
      {Cheat::kSlot, "mismatch"},         {Cheat::kPassive, "security"},
      {Cheat::kCancel, "still_running"},  {Cheat::kRejoin, "nothing_reset"},
      {Cheat::kLuck, "rolled_anew"},      {Cheat::kRewind, "too_old"}};
  static_assert(std::size(cases) == kCheatNames.size());
  for (const auto& [cheat, reason] : cases) {
    SCOPED_TRACE(kCheatNames[static_cast<std::size_t>(cheat)]);
    Tally tally = play({.players = 2, .network = {80ms}, .cheats = {cheat}},
                       cheat == Cheat::kLuck ? 60s : 20s);
    EXPECT_GE(tally.claims, 10U);
    EXPECT_EQ(tally.accepted, 0U);
    // Of one whom it is not being sent, a player is told no more than that it missed.
    if (cheat == Cheat::kWall) tally.refused_claims[reason] += tally.refused_claims["missed"];
    EXPECT_GE(tally.refused_claims[reason] * 10, tally.claims * 9)
        << PrintToString(tally.refused_claims);
  }
}

TEST(Cheats, StallsLetNoFalseHitThrough) {
  const Tally tally = play({.players = 10,
                            .network = {50ms, 20ms, 200ms, 2s},
                            .cheats = {Cheat::kWall, Cheat::kTarget, Cheat::kBackdate}},
                           60s);
  EXPECT_GT(tally.claims, 400U);
  EXPECT_EQ(tally.accepted, 0U);
}

TEST(Cheats, AWallCheatThatIsAloneSoonFindsAWall) {
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    EXPECT_GT(play({.cheats = {Cheat::kWall}, .seed = seed}, 5s).claims, 0U) << seed;
  }
}

TEST(Cheats, AnEnemySeenThroughAGapIsNotTakenForHidden) {
  const Tally tally = play({.cheats = {Cheat::kWall}}, 30s, "tests/loadtest/simulated/gaps.yaml");
  EXPECT_GT(tally.claims, 20U);
  EXPECT_EQ(tally.accepted, 0U);
}

TEST(Cheats, ALieThatCameTrueBecauseTheBotWasMovedIsNotCounted) {
  test::LocalMatch host(kArena);
  // As when a frame is late and the last move repeats: the server moves a bot that means to stand.
  test::Line shoving{.on_request = [](msg::PlayRequest& request) {
    if (request.input().has_aim() && request.input().tick() % 45 < 5)
      request.mutable_input()->set_move_y(1);
  }};
  const Tally tally =
      play(host, {.players = 4, .network = {250ms}, .cheats = {Cheat::kTarget}}, 120s, &shoving);
  ASSERT_GT(host.target_data("RifleShot valid"), 0);
  EXPECT_GT(tally.claims, 20U);
  EXPECT_EQ(tally.accepted, 0U);
}

TEST(Cheats, ACooldownThatWasOnlyPredictedIsNotCounted) {
  test::LocalMatch host(kArena);
  // As when the server refuses an activation that the bot foresaw: its honest commands do nothing.
  test::Line refusing{.on_request = [](msg::PlayRequest& request) {
    if (request.input().commands().empty()) return;
    if ((request.input().commands(0).activate().prediction_key() & kForgedKey) == 0) {
      request.mutable_input()->clear_commands();
    }
  }};
  const Tally tally =
      play(host, {.network = {250ms}, .cheats = {Cheat::kCooldown}}, 60s, &refusing);
  ASSERT_GT(host.activations("Shield ok"), 0);
  EXPECT_GT(tally.claims, 20U);
  EXPECT_EQ(tally.accepted, 0U);
}

TEST(Cheats, NoneRaisesAFalseAlarmInABrawlOnABadLine) {
  const std::vector cheats{Cheat::kCancel, Cheat::kRejoin, Cheat::kCancel,
                           Cheat::kLuck,   Cheat::kRewind, Cheat::kCooldown};
  const Tally tally =
      play({.players = 10, .network = {60ms, 40ms, 300ms, 3s}, .cheats = cheats}, 90s);
  EXPECT_GT(tally.kills, 5U);
  EXPECT_GT(tally.claims, 500U);
  EXPECT_EQ(tally.accepted, 0U);
}

TEST(Cheats, WhatThePackAllowsIsNoCheat) {
  test::LocalMatch host(kFairground);
  const Tally passive = play(host, {.cheats = {Cheat::kPassive}}, 20s);
  EXPECT_GT(host.activations("Payday security"), 0);
  EXPECT_GT(host.activations("Bounty security"), 0);
  EXPECT_EQ(host.activations("Tip ok"), 0);
  EXPECT_EQ(passive.accepted, 0U);

  Tally cancel = play({.cheats = {Cheat::kCancel}}, 20s, kFairground);
  EXPECT_GT(cancel.activations_by_ability["Stroll"], 0U);
  EXPECT_EQ(cancel.claims, 0U);
}

TEST(Cheats, NoHitIsForgedWithAWeaponWhosePelletsTheServerRolls) {
  EXPECT_EQ(play({.cheats = {Cheat::kTarget}}, 10s, kFairground).claims, 0U);
}

TEST(Cheats, AFixedPatternCanBeLiedAboutAndHasNoLuckToChoose) {
  const char* pack = "tests/loadtest/simulated/fixed_pattern.yaml";
  const Tally target = play({.cheats = {Cheat::kTarget}}, 20s, pack);
  EXPECT_GT(target.claims, 10U);
  EXPECT_EQ(target.accepted, 0U);
  EXPECT_TRUE(play({.cheats = {Cheat::kLuck}}, 5s, pack).activations_by_result.empty());
}

TEST(Cheats, ALieThatTheServerBelievesIsCounted) {
  const Tally tally =
      play_through({.on_response = believe_every_hit}, {.cheats = {Cheat::kWall}}, 30s);
  EXPECT_GT(tally.accepted, 0U);
  EXPECT_EQ(tally.accepted, tally.claims);
}

TEST(Cheats, APassiveThatTheServerStartsOnRequestIsCounted) {
  const auto allow = [](msg::PlayResponse& response) {
    if (!response.has_update()) return;
    for (auto& verdict : *response.mutable_update()->mutable_verdicts()) {
      verdict.set_result(msg::ACTIVATION_RESULT_OK);
    }
  };
  const Tally tally = play_through({.on_response = allow}, {.cheats = {Cheat::kPassive}}, 10s);
  EXPECT_GT(tally.accepted, 0U);
  EXPECT_EQ(tally.accepted, tally.claims);
}

TEST(Cheats, AnAbilityThatACancelEndsIsCounted) {
  // The arena's Meteor ends when its targeting is cancelled.
  const auto obey = [](msg::PlayRequest& request) {
    if (!request.has_input()) return;
    for (msg::Command& command : *request.mutable_input()->mutable_commands()) {
      if (command.has_cancel_ability()) command.mutable_cancel();
    }
  };
  EXPECT_GT(
      play_through({.on_request = obey}, {.players = 2, .cheats = {Cheat::kCancel}}, 120s).accepted,
      0U);
}

TEST(Cheats, ComingBackAsANewPlayerIsCounted) {
  const auto forget = [](msg::PlayRequest& request) {
    if (request.has_join()) request.mutable_join()->clear_player_id();
  };
  const Tally tally =
      play_through({.on_request = forget}, {.players = 2, .cheats = {Cheat::kRejoin}}, 20s);
  EXPECT_GT(tally.accepted, 0U);
  EXPECT_EQ(tally.accepted, tally.claims);
}

TEST(Cheats, AKeyThatDecidesAShotIsCounted) {
  // An even key's pellets go wide. An odd key's all hit, as the dummy fills the cone.
  const auto load_the_dice = [](msg::PlayRequest& request) {
    if (request.input().commands().empty()) return;
    const bool lucky = request.input().commands(0).activate().prediction_key() % 2 == 1;
    request.mutable_input()->mutable_aim()->set_yaw(lucky ? 0 : 90);
  };
  const Tally tally =
      play_through({.on_request = load_the_dice}, {.cheats = {Cheat::kLuck}}, 20s, kFairground);
  EXPECT_GT(tally.accepted, 0U);
  EXPECT_EQ(tally.accepted, tally.claims);
}

TEST(Cheats, AViewThatTheServerLetsABotPickIsCounted) {
  const Tally tally =
      play_through({.on_response = believe_every_hit}, {.cheats = {Cheat::kRewind}}, 20s);
  EXPECT_GT(tally.accepted, 0U);
  EXPECT_EQ(tally.accepted, tally.claims);
}

TEST(KeyTrial, HarmThatRepeatsForAnyKeyProvesNothing) {
  Dice dice(1);
  KeyTrial trial;
  Tally tally;
  // Long stretches of one harm, as from a weapon that warms up or a target that is shielded.
  for (int shot = 0; shot < 100'000; ++shot)
    trial.record(trial.next_key(dice), shot / 100 % 3, tally);
  EXPECT_GT(tally.claims, 500U);
  EXPECT_EQ(tally.accepted, 0U);
}

}  // namespace
}  // namespace gasworks::loadtest
