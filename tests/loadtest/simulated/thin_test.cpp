// Thin bots against a real Match on a simulated clock.
#include <gmock/gmock.h>

#include <array>

#include "loadtest/bots/swarm.h"
#include "loadtest/report/report.h"
#include "tests/support/match/local_match.h"
#include "wire/messages/game.h"
#include "wire/messages/proto_reader.h"

namespace gasworks::loadtest {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::Key;
using testing::PrintToString;
using testing::StartsWith;

class ThinBots : public testing::Test {
 protected:
  void start(Plan plan, Behaviour behaviour = Behaviour::kStrafe) {
    plan.predict = false;
    plan.behaviours = {behaviour};
    swarm.emplace(Crowd{plan, host.clock(), [this](int) { return host.connect(&line); }});
  }
  void play(Duration length) {
    for (const Duration end = host.now() + length; host.now() < end; host.step()) swarm->run();
  }
  // Counts start when all have joined.
  void start_and_settle(const Plan& plan) {
    start(plan);
    play(1s);
    ASSERT_EQ(swarm->playing(), plan.players);
    tally() = {};
  }
  Tally& tally() { return swarm->tally(); }
  Milliseconds verdict_time(double share) { return tally().verdict_latency.all.quantile(share); }

  test::LocalMatch host{"examples/arena"};
  test::Line line;
  std::optional<Swarm> swarm;
};

TEST_F(ThinBots, EachMovesInOneRequestATickAndFiresTwiceASecondToRealEffect) {
  start_and_settle({.players = 10});
  int moves = 0;
  int shots = 0;
  line.on_request = [&](msg::PlayRequest& request) {
    const msg::InputFrame& frame = request.input();
    moves += request.ack_tick() != 0 && frame.has_aim() && (frame.move_x() || frame.move_y());
    shots += frame.commands_size();
  };
  play(20s);
  EXPECT_EQ(tally().requests_sent, 10U * 30 * 20);
  EXPECT_EQ(moves, 10 * 30 * 20);
  EXPECT_EQ(shots, 10 * 2 * 20);
  EXPECT_EQ(tally().updates_received, 10U * 30 * 20);
  EXPECT_THAT(tally().activations_by_ability, ElementsAre(Key("RifleShot")));
  // The dead cannot shoot, and walls stop some of the rest.
  EXPECT_GT(tally().hits * 2, tally().activations_by_result["ok"]);
  EXPECT_GT(tally().kills, 12U);
  EXPECT_EQ(tally().errors, 0U);
}

TEST_F(ThinBots, TheirRequestsAreSpreadOverTheTick) {
  std::deque<test::LocalMatch> hosts;
  for (int i = 0; i < 10; ++i) hosts.emplace_back("examples/arena");
  std::array<int, 4> by_quarter{};
  line.on_request = [&](msg::PlayRequest& request) {
    if (request.has_input()) ++by_quarter[hosts[0].now().count() * 30 * 4 / 1'000'000 % 4];
  };
  Swarm crowd({{.players = 100, .predict = false}, hosts[0].clock(), [&](int bot) {
                 return hosts[bot / 10].connect(&line);
               }});
  for (int step = 0; step < 500; ++step) {
    crowd.run();
    for (test::LocalMatch& each : hosts) each.step();
  }
  for (const int requests : by_quarter) EXPECT_NEAR(requests, 700, 300);
}

TEST_F(ThinBots, AVerdictIsTimedWhenItComesAndNotOnTheNextTick) {
  start_and_settle({.players = 10, .network = {100ms}});
  play(10s);
  EXPECT_NEAR(tally().verdict_latency.all.count(), 10 * 2 * 10, 10);
  EXPECT_GE(verdict_time(0.0), 100ms);
  EXPECT_LE(verdict_time(0.1), 115ms);
  EXPECT_LE(verdict_time(1.0), 140ms);
}

TEST_F(ThinBots, AStalledServerIsSentEveryFrameAndBlamedForTheWait) {
  start_and_settle({.players = 2});
  line.stalled = true;
  play(5s);
  EXPECT_EQ(tally().requests_sent, 2U * 30 * 5);
  swarm->count_overdue();
  EXPECT_GT(verdict_time(0.99), 4500ms);
  EXPECT_FALSE(bots_were_the_bottleneck({.tally = tally()}));
}

TEST_F(ThinBots, BotsThatRunLateSaySoAndCountItInTheVerdictsTime) {
  start_and_settle({.players = 2});
  for (const Duration end = host.now() + 1s; host.now() < end;) host.step();
  play(1s);
  EXPECT_EQ(tally().requests_sent, 2U * 30 * 2);
  EXPECT_GT(verdict_time(0.99), 500ms);
  EXPECT_THAT(text_report({.tally = tally()}), testing::HasSubstr("were the bottleneck"));
}

TEST_F(ThinBots, TheyNeedOnlyATickRateAnAbilityAndVerdicts) {
  line.on_response = [](msg::PlayResponse& response) {
    msg::PlayResponse bare;
    if (response.has_welcome()) {
      bare.mutable_welcome()->set_tick_rate(30);
      bare.mutable_welcome()->mutable_content()->add_abilities("Shot");
    } else {
      bare.mutable_update()->set_tick(response.update().tick());
      *bare.mutable_update()->mutable_verdicts() = response.update().verdicts();
    }
    response = bare;
  };
  start_and_settle({.players = 1});
  play(5s);
  EXPECT_EQ(tally().requests_sent, 30U * 5);
  EXPECT_EQ(tally().verdict_latency.all.count(), 2U * 5);
}

TEST_F(ThinBots, FightersUseEveryInputAndGoOnIntoTheNextMatch) {
  start({.players = 10}, Behaviour::kFight);
  play(120s);
  EXPECT_GE(tally().activations_by_ability.size(), 13U)
      << PrintToString(tally().activations_by_ability);
  EXPECT_GT(tally().joins, 10U);
  EXPECT_EQ(tally().ticks, 0U);
  EXPECT_EQ(tally().errors, 0U) << PrintToString(tally().errors_by_cause);
}

TEST_F(ThinBots, PlayersComeAndGoAndNoneIsLeftBehind) {
  // The match has ten places, so one that was not given up would soon refuse somebody.
  start({.players = 10, .session = 4s});
  play(42s);
  EXPECT_NEAR(tally().joins, 105, 12);
  EXPECT_EQ(tally().errors, 0U) << PrintToString(tally().errors_by_cause);
}

TEST_F(ThinBots, ABrokenStreamIsOneErrorAndTheBotJoinsAgain) {
  start_and_settle({.players = 1});
  line.cut = true;
  play(100ms);
  line.cut = false;
  play(2s);
  EXPECT_THAT(tally().errors_by_cause,
              ElementsAre(testing::Pair(StartsWith("connection_lost"), 1)));
  EXPECT_EQ(swarm->playing(), 1);
}

TEST_F(ThinBots, AVerdictOnAnUnknownAbilityIsAnError) {
  line.on_response = [](msg::PlayResponse& response) {
    if (response.has_update()) response.mutable_update()->add_verdicts()->set_ability(9999);
  };
  start({.players = 1});
  play(1s);
  EXPECT_THAT(tally().errors_by_cause, ElementsAre(Key(StartsWith("bad_response"))));
  EXPECT_TRUE(swarm->finished());
}

TEST(ProtoReader, FindsAMessageMalformedExactlyWhereProtobufDoes) {
  msg::Entity entity;
  entity.set_id(300);
  entity.set_dx(-70'000);
  entity.add_tags_added(200);
  entity.add_attributes()->set_value(1);
  const std::string whole = entity.SerializeAsString();
  for (std::size_t size = 0; size <= whole.size(); ++size) {
    const std::string part = whole.substr(0, size);
    wire::ProtoReader field(part);
    std::int32_t dx = 0;
    while (field.next()) dx += field.number() == msg::Entity::kDxFieldNumber ? field.sint() : 0;
    ASSERT_EQ(field.malformed(), !entity.ParseFromString(part)) << size;
    EXPECT_TRUE(field.malformed() || dx == entity.dx()) << size;
  }
}

TEST(Histogram, KeepsATenthOfAMillisecondOrThreeFigures) {
  const std::pair<Duration, double> cases[] = {{-5us, 0},        {12'340us, 12.3}, {99'960us, 100},
                                               {456'200us, 456}, {7'891ms, 7890},  {1h, 36e5}};
  for (const auto& [duration, milliseconds] : cases) {
    Histogram histogram;
    histogram.add(duration);
    EXPECT_EQ(histogram.quantile(0.5).count(), milliseconds);
  }
}

}  // namespace
}  // namespace gasworks::loadtest
