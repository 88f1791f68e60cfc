// The SDK moves to datagrams by itself, and back to its stream when they fail.
#include <gmock/gmock.h>

#include <set>

#include "client/cpp/network/simulated_network.h"
#include "tests/client/gym.h"

namespace gasworks::client {
namespace {

using enum EventKind;

Athlete& join_with_datagrams(Gym& gym, Options options = {.network = {60ms}}) {
  Athlete& player = gym.start_joining(std::move(options), /*has_datagrams=*/true);
  EXPECT_TRUE(gym.run_until([&] { return player->status() == Status::kPlaying; }));
  gym.run(2s);
  return player;
}

bool never(std::string_view /*packet*/) { return false; }

// The longest that the client's view of the others stands still.
Duration longest_freeze(Gym& gym, Athlete& player, Duration length) {
  Duration longest{};
  Duration moved_at = gym.host.now();
  Duration view = player->state().view_time;
  gym.run_until(
      [&] {
        if (std::exchange(view, player->state().view_time) != player->state().view_time)
          moved_at = gym.host.now();
        longest = std::max(longest, gym.host.now() - moved_at);
        return false;
      },
      length);
  return longest;
}

TEST(Upgrade, PlayMovesToDatagramsAndLeavesTheStreamAllButSilent) {
  Gym gym;
  Athlete& player = join_with_datagrams(gym);
  int requests = 0;
  int responses = 0;
  player.line.on_request = [&](msg::PlayRequest&) { ++requests; };
  player.line.on_response = [&](msg::PlayResponse&) { ++responses; };
  gym.run(10s);
  EXPECT_EQ(player->stats().transport, "datagram");
  EXPECT_EQ(player->stats().loss, 0);
  EXPECT_EQ(requests, 2) << "one every 5 s, for the proxies";
  EXPECT_EQ(responses, 2);
}

TEST(Upgrade, AClientThatDoesNotWantThemSendsNone) {
  Gym gym;
  Athlete& player = join_with_datagrams(gym, {.datagrams = false});
  player.line.passes_up = [](std::string_view) { return ADD_FAILURE(), true; };
  gym.run(1s);
  EXPECT_EQ(player->stats().transport, "stream");
}

class Blocked : public testing::TestWithParam<std::pair<bool, bool>> {};
INSTANTIATE_TEST_SUITE_P(Upgrade, Blocked,
                         testing::Values(std::pair{true, true}, std::pair{true, false},
                                         std::pair{false, true}));

TEST_P(Blocked, PlayGoesOnOverTheStreamAndMovesBack) {
  Gym gym;
  Athlete& player = join_with_datagrams(gym);
  int asked = 0;
  int frames = 0;
  player.on_frame = [&] { asked += ++frames % 3 == 0 && player->activate("Nod") ? 1 : 0; };

  if (GetParam().first) player.line.passes_up = never;
  if (GetParam().second) player.line.passes_down = never;
  // The time to doubt them, and a round trip and a frame each way to say so.
  EXPECT_LE(longest_freeze(gym, player, 20s), 125ms + 60ms + 2 * 33ms);
  EXPECT_EQ(player->stats().transport, "stream");

  player.line.passes_up = player.line.passes_down = nullptr;
  EXPECT_LE(longest_freeze(gym, player, 1s), 20ms);
  EXPECT_EQ(player->stats().transport, "datagram");
  player.on_frame = nullptr;
  gym.run(1s);
  EXPECT_EQ(player.count(kActivationJudged, "Nod"), asked);
  EXPECT_EQ(player->stats().reconnects, 0U);
}

TEST(Upgrade, AfterAnOutageThatTheStreamDoesNotSurvivePlayGoesOnByDatagram) {
  for (const int tick_rate : {10, 30, 128}) {
    Gym gym({.id = "gym", .tick_rate = tick_rate});
    Athlete& player = join_with_datagrams(gym);
    player.line.stalled = true;
    // More than a datagram holds.
    for (int i = 0; i < 200; ++i, gym.run(i % 40 == 0 ? 600ms : 0ms)) player->activate("Nod");
    player.line.passes_up = player.line.passes_down = [](std::string_view) { return true; };
    gym.run(2s);
    EXPECT_LE(longest_freeze(gym, player, 30s), 40ms) << tick_rate;
    EXPECT_EQ(player.count(kActivationJudged, "Nod"), 200);
    EXPECT_EQ(player->stats().reconnects, 0U);
  }
}

TEST(Upgrade, IfEveryUpdateThatTheServerWaitsOnIsLostTheStreamBringsTheLast) {
  Gym gym;
  Athlete& player = join_with_datagrams(gym, {.network = {550ms}});
  gym.run(3s);
  player.line.passes_down = never;
  EXPECT_LE(longest_freeze(gym, player, 20s), 1500ms);
  EXPECT_EQ(player->stats().reconnects, 0U);
}

TEST(Upgrade, ALostReleaseLeavesNothingHeld) {
  Gym gym;
  Athlete& player = join_with_datagrams(gym);
  player->press("Input.Fire");
  gym.run(1s);
  ASSERT_GT(gym.host.activations("Fire ok"), 1);

  player.line.passes_up = never;
  player->release("Input.Fire");
  gym.run(100ms);
  player.line.passes_up = nullptr;
  gym.run(200ms);
  const int shots = gym.host.activations("Fire ok");
  gym.run(2s);
  EXPECT_EQ(gym.host.activations("Fire ok"), shots);
}

TEST(Upgrade, MoreCommandsThanADatagramHoldsAllRunInOrder) {
  Gym gym;
  Athlete& player = join_with_datagrams(gym, {.network = {.latency = 400ms, .loss = 0.1}});
  gym.run(5s);
  for (int i = 0; i < 250; ++i) ASSERT_TRUE(player->activate(i % 2 == 0 ? "Nod" : "Purge"));
  gym.run(15s);
  std::vector<Id> judged;
  for (const Event& event : player.events) {
    if (event.kind == kActivationJudged) judged.push_back(event.id);
  }
  EXPECT_EQ(judged.size(), 250U);
  EXPECT_EQ(std::ranges::adjacent_find(judged), judged.end());
}

TEST(Upgrade, ALeaveAndAMatchsEndGetThroughWhenDatagramsDoNot) {
  Gym gym;
  Athlete& leaver = join_with_datagrams(gym);
  Athlete& stayer = join_with_datagrams(gym);
  leaver.line.passes_up = stayer.line.passes_down = never;
  leaver->leave();
  gym.run(100ms);
  EXPECT_EQ(leaver->closure().reason, "left");
  gym.host.match().end(msg::END_REASON_ADMIN);
  gym.run(100ms);
  EXPECT_EQ(stayer->closure().reason, "match_ended");
  EXPECT_TRUE(stayer->state().result);
}

TEST(Upgrade, TheClientReportsItsRoundTripJitterAndLoss) {
  Gym gym;
  Athlete& player =
      join_with_datagrams(gym, {.network = {.latency = 100ms, .jitter = 40ms, .loss = 0.1}});
  player.frame = 2ms;
  double loss = 0;
  for (int second = -10; second < 20; ++second, gym.run(1s))
    loss += second < 0 ? 0 : player->stats().loss / 20;
  EXPECT_NEAR(loss, 0.12, 0.04);
  EXPECT_THAT(player->stats().round_trip, testing::AllOf(testing::Ge(99ms), testing::Le(170ms)));
  EXPECT_THAT(player->stats().jitter, testing::AllOf(testing::Ge(5ms), testing::Le(20ms)));
}

TEST(Upgrade, AtTenPercentLossAPlayerAloneIsCorrectedInUnderHalfAPercentOfTicks) {
  Gym gym;
  Athlete& player = join_with_datagrams(gym, {.network = {.latency = 100ms, .loss = 0.1}});
  std::mt19937 random(1);
  player.on_frame = [&] { player.fidget(random); };
  gym.run(200s);
  EXPECT_GT(player->stats().ticks_predicted, 5900U);
  EXPECT_LT(player->stats().corrections * 200, player->stats().ticks_predicted);
}

TEST(SendRate, BelowTheTickRateItSkipsUpdatesAndNoEventOrPrediction) {
  for (const bool datagrams : {false, true}) {
    match::MatchOptions options{.id = "gym", .tick_rate = 128};
    match::set_send_rate(options.limits, 20, options.tick_rate);
    Gym gym(options);
    Athlete& player = join_with_datagrams(gym, {.network = {60ms}, .datagrams = datagrams});
    std::set<sim::Tick> ticks;
    player.line.on_response = [&](msg::PlayResponse& response) {
      ticks.insert(response.update().tick());
    };
    const Stats before = player->stats();
    std::mt19937 random(1);
    player.on_frame = [&] { player.fidget(random); };
    EXPECT_LE(longest_freeze(gym, player, 10s), 20ms);
    EXPECT_NEAR(
        datagrams ? player->stats().updates_by_datagram - before.updates_by_datagram : ticks.size(),
        200, 1);
    EXPECT_EQ(player->stats().corrections, before.corrections);
    EXPECT_GT(player.count(kActivationJudged, "Dash", "ok"), 0);
    EXPECT_EQ(player.count(kAbilityUndone, "Dash"), 0);
  }
}

struct DatagramSink final : Transport {
  void open() override {}
  void send(std::string_view /*message*/) override {}
  Received receive(std::string& /*bytes*/) override { return Received::kNothing; }
  void close() override {}
  void send_datagram(std::string_view packet) override {
    arrived.push_back(std::stoi(std::string(packet)));
  }

  std::vector<int> arrived;
};

std::vector<int> arrivals_under(const NetworkConditions& conditions) {
  auto sink = std::make_unique<DatagramSink>();
  const std::vector<int>& arrived = sink->arrived;
  Duration now{};
  SimulatedNetwork network(std::move(sink), conditions, [&now] { return now; });
  for (int number = 0; number < 20'000; ++number, now += 10ms)
    network.send_datagram(std::to_string(number));
  return arrived;
}

TEST(SimulatedNetwork, LosesItsShareInRunsOfTheLengthAsked) {
  for (const double burst : {1.0, 5.0}) {
    const std::vector<int> arrived = arrivals_under({.loss = 0.2, .loss_burst = burst});
    int runs = 0;
    for (std::size_t i = 1; i < arrived.size(); ++i)
      runs += arrived[i] - arrived[i - 1] > 1 ? 1 : 0;
    EXPECT_NEAR(arrived.size(), 16'000, 500);
    EXPECT_NEAR((20'000.0 - arrived.size()) / runs, std::max(burst, 1.25), 0.1 * burst);
  }
}

TEST(SimulatedNetwork, ReordersAndDuplicatesOnlyWhenAsked) {
  EXPECT_TRUE(std::ranges::is_sorted(arrivals_under({.latency = 100ms})));
  EXPECT_FALSE(std::ranges::is_sorted(arrivals_under({.reordering = 0.1})));
  EXPECT_NEAR(arrivals_under({.duplication = 0.1}).size(), 22'000, 200);
}

}  // namespace

}  // namespace gasworks::client
