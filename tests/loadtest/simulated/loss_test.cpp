// Bots on a network that loses their packets.
#include <gmock/gmock.h>

#include "loadtest/report/report.h"
#include "tests/loadtest/simulated/play.h"
#include "tests/support/match/brawl_content.h"

namespace gasworks::loadtest {
namespace {

using namespace std::chrono_literals;
using testing::PrintToString;

Tally strafe_with_loss(double loss, Duration length, bool datagrams = true) {
  return play({.players = 10,
               .datagrams = datagrams,
               .network = {.latency = 100ms, .loss = loss},
               .behaviours = {Behaviour::kStrafe}},
              length);
}

TEST(Loss, AtFivePercentHonestHitsCountAndUpdatesKeepComing) {
  const Tally tally = strafe_with_loss(0.05, 180s);
  EXPECT_GT(tally.claims, 2000U);
  EXPECT_GE(tally.accepted * 1000, tally.claims * 999) << PrintToString(tally.refused_claims);
  EXPECT_LE(tally.update_gaps.quantile(0.99), 75ms);
  EXPECT_GT(tally.datagram_share(), 0.95);
}

TEST(Loss, AtTenPercentTooAndTheStreamAloneFreezes) {
  const Tally tally = strafe_with_loss(0.1, 180s);
  EXPECT_GT(tally.claims, 2000U);
  EXPECT_GE(tally.accepted * 1000, tally.claims * 995) << PrintToString(tally.refused_claims);
  EXPECT_LE(tally.update_gaps.quantile(0.99), 110ms);

  const Tally by_stream = strafe_with_loss(0.1, 20s, /*datagrams=*/false);
  EXPECT_EQ(by_stream.datagram_share(), 0);
  EXPECT_GT(by_stream.update_gaps.quantile(0.99), 200ms);
}

TEST(Loss, AtTenPercentABotAloneIsCorrectedInUnderHalfAPercentOfTicks) {
  const Tally tally = play({.players = 1, .network = {.latency = 100ms, .loss = 0.1}}, 240s);
  EXPECT_GT(tally.ticks, 7000U);
  EXPECT_LT(tally.corrections * 200, tally.ticks) << tally.corrections;
}

TEST(Loss, NoFalseHitIsAccepted) {
  const std::vector cheats{Cheat::kWall, Cheat::kRange, Cheat::kTarget, Cheat::kBackdate,
                           Cheat::kReplay};
  const Tally tally =
      play({.players = 10, .network = {.latency = 100ms, .loss = 0.1}, .cheats = cheats}, 60s);
  EXPECT_GT(tally.claims, 500U);
  EXPECT_EQ(tally.accepted, 0U);
}

TEST(SendRate, BelowTheTickRateHonestHitsStillCount) {
  match::MatchOptions options{.id = "local", .tick_rate = 128};
  match::set_send_rate(options.limits, 32, options.tick_rate);
  test::LocalMatch host(kArena, options);
  const Tally tally = play(
      host, {.players = 10, .network = {100ms, 10ms}, .behaviours = {Behaviour::kStrafe}}, 40s);
  EXPECT_GT(tally.claims, 400U);
  EXPECT_GE(tally.accepted * 1000, tally.claims * 995) << PrintToString(tally.refused_claims);
  EXPECT_NEAR(tally.update_gaps.quantile(0.5).count(), 31.25, 3);
}

TEST(Budget, WhenNotAllFitsHonestHitsStillCount) {
  for (const auto& [players, budget] : {std::pair{16, 8000U}, {60, 20'000U}}) {
    test::LocalMatch host(
        test::yard_game(),
        {.id = "local", .max_players = players, .limits = {.datagram_bytes_per_second = budget}});
    const Tally tally =
        play(host, {.players = players, .network = {60ms}, .behaviours = {Behaviour::kStrafe}},
             600s / players);
    EXPECT_GT(static_cast<double>(tally.bytes_received) / sim::to_seconds(tally.time_played),
              0.6 * budget);
    EXPECT_GT(tally.claims, 400U);
    EXPECT_GE(tally.accepted * 100, tally.claims * 99)
        << players << PrintToString(tally.refused_claims);
  }
}

TEST(Budget, OneThatPaysForAlmostNothingStillBringsUpdates) {
  test::LocalMatch host(kArena, {.id = "local", .limits = {.datagram_bytes_per_second = 500}});
  const Tally tally = play(host, {.players = 10, .network = {60ms}}, 20s);
  EXPECT_LE(tally.update_gaps.quantile(1), 400ms);
}

TEST(Loss, AGapThatHasNotEndedIsCounted) {
  test::LocalMatch host(kArena);
  for (const bool predict : {false, true}) {
    test::Line line;
    Swarm swarm({{.predict = predict}, host.clock(), [&](int) { return host.connect(&line); }});
    for (const Duration start = host.now(); host.now() < start + 3s; host.step()) {
      line.stalled = host.now() > start + 1s;
      swarm.run();
    }
    swarm.count_overdue();
    EXPECT_GE(swarm.tally().update_gaps.quantile(1), 2s);
  }
}

TEST(Bandwidth, AThinPlayerAmongTenIsSentAtMostThreeKilobytesASecondByDatagram) {
  const Tally tally =
      play({.players = 10, .predict = false, .behaviours = {Behaviour::kStrafe}}, 60s);
  EXPECT_GT(tally.kills, 20U);
  EXPECT_GT(tally.datagram_share(), 0.99);
  EXPECT_LE(static_cast<double>(tally.bytes_received) / sim::to_seconds(tally.time_played), 3000);
}

}  // namespace

}  // namespace gasworks::loadtest
