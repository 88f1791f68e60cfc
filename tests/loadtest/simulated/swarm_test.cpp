// How predicting bots play, and what they count.
#include "loadtest/bots/swarm.h"

#include <gmock/gmock.h>

#include <cmath>

#include "loadtest/report/report.h"
#include "tests/loadtest/simulated/play.h"

namespace gasworks::loadtest {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::Not;
using testing::PrintToString;

class AtLatency : public testing::TestWithParam<int> {
 protected:
  client::NetworkConditions network() const {
    return {std::chrono::milliseconds(GetParam()), 20ms};
  }
};
INSTANTIATE_TEST_SUITE_P(Bots, AtLatency, testing::Values(0, 50, 150, 250));

TEST_P(AtLatency, ABotAloneInTheArenaIsCorrectedInUnderOneTickInAThousand) {
  const Tally tally = play({.players = 1, .network = network()}, 240s);
  EXPECT_GT(tally.ticks, 7000U);
  EXPECT_GE(tally.activations_by_ability.size(), 13U);
  EXPECT_LE(tally.corrections * 1000, tally.ticks) << tally.corrections;
}

TEST_P(AtLatency, HonestShotsAtStrafingTargetsAreAccepted) {
  const Tally tally =
      play({.players = 10, .network = network(), .behaviours = {Behaviour::kStrafe}}, 90s);
  EXPECT_GT(tally.claims, 1000U);
  EXPECT_GE(tally.accepted * 1000, tally.claims * 999) << PrintToString(tally.refused_claims);
}

TEST_P(AtLatency, NoFalseHitIsAccepted) {
  const std::vector cheats{Cheat::kWall, Cheat::kRange, Cheat::kTarget, Cheat::kBackdate,
                           Cheat::kReplay};
  const Tally tally = play({.players = 10, .network = network(), .cheats = cheats}, 60s);
  EXPECT_GT(tally.claims, 500U);
  EXPECT_EQ(tally.accepted, 0U);
}

TEST(Bots, NearTheRewindLimitTheViewKeepsUpSoThatHitsStillCount) {
  const Tally tally =
      play({.players = 10, .network = {350ms, 20ms}, .behaviours = {Behaviour::kStrafe}}, 40s);
  EXPECT_GT(tally.claims, 300U);
  EXPECT_GE(tally.accepted * 100, tally.claims * 99) << PrintToString(tally.refused_claims);
}

TEST(Bots, FightWithEverythingAndGoOnIntoTheNextMatch) {
  const Tally tally = play({.players = 10, .network = {60ms, 10ms}}, 120s);
  EXPECT_GE(tally.activations_by_ability.size(), 13U)
      << PrintToString(tally.activations_by_ability);
  EXPECT_GT(tally.kills, 30U);
  EXPECT_GT(tally.joins, 10U);
  EXPECT_GE(tally.accepted * 100, tally.claims * 98) << PrintToString(tally.refused_claims);
}

TEST(Bots, AVerdictIsTimedWhenItComesAndNotOnTheNextTick) {
  const Tally tally = play({.players = 4, .network = {104ms}}, 20s);
  EXPECT_GT(tally.verdict_latency.all.count(), 100U);
  // A frame waits at the server for a tick or two, by the client's design.
  const double ticks = tally.verdict_latency.all.quantile(0.5) / (1000.0ms / 30);
  EXPECT_GT(ticks, 3.12);
  EXPECT_LT(ticks, 6);
  EXPECT_GT(std::abs(ticks - std::round(ticks)), 0.07) << ticks;
}

TEST(Bots, PlayAPackWithNoInputTags) {
  Tally tally = play({.players = 2}, 20s, "tests/support/server/range.yaml");
  EXPECT_GT(tally.activations_by_ability["Shoot"], 0U);
  EXPECT_GT(tally.activations_by_ability["Wave"], 0U);
}

TEST(Bots, JoinOneAfterAnotherOverTheRamp) {
  EXPECT_EQ(play({.players = 10, .ramp = 10s, .behaviours = {Behaviour::kIdle}}, 4500ms).joins, 5U);
}

TEST(Report, AServersWordsStayTextOnThePage) {
  Report report{.players = 1, .samples = {{.seconds = 1}}};
  report.tally.count_error("<script>alert(1)</script>\xFF");
  EXPECT_THAT(html_report(report), Not(HasSubstr("<script>")));
  EXPECT_THAT(html_report(report), HasSubstr("&lt;script&gt;"));
  EXPECT_THAT(json_report(report), HasSubstr("\"errors\": 1"));
}

}  // namespace
}  // namespace gasworks::loadtest
