// The input buffer: early, late, missing, hurried and bad frames.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <functional>

#include "tests/support/match/match_rig.h"

namespace gasworks::test {
namespace {

using testing::HasSubstr;

msg::InputFrame walking(std::uint32_t tick) {
  msg::InputFrame frame;
  frame.set_tick(tick);
  frame.set_move_x(-1);
  return frame;
}

int accepted(const RigPlayer& player) {
  return static_cast<int>(std::ranges::count(player.events.verdicts(), msg::ACTIVATION_RESULT_OK,
                                             &msg::Verdict::result));
}

TEST(Input, AnEarlyFrameWaitsForItsTickAndTheClientHearsItsLead) {
  MatchRig rig;
  RigPlayer& ana = rig.join("ana");
  msg::InputFrame frame;
  frame.set_tick(4);
  *frame.add_commands() = activate("Wave");
  rig.send(ana, frame);
  rig.run(3);
  EXPECT_EQ(ana.events.verdicts_size(), 0);
  EXPECT_EQ(ana.updates[0].input_lead_ticks(), 3);
  rig.run(3);
  EXPECT_EQ(ana.updates[3].verdicts_size(), 1);
  EXPECT_EQ(ana.updates[5].input_lead_ticks(), -2);
  EXPECT_EQ(rig.reports.counts.late_frames, 0);
}

TEST(Input, LateCommandsAllRunInOrder) {
  MatchRig rig;
  RigPlayer& ana = rig.join("ana");
  rig.run(120);
  for (std::uint32_t tick = 1; tick <= 100; ++tick) {
    msg::InputFrame frame;
    frame.set_tick(tick);
    *frame.add_commands() = activate("Wave", tick);
    rig.send(ana, frame);
  }
  rig.run();
  EXPECT_EQ(ana.events.verdicts_size(), 32) << "the rest wait for the next ticks";
  rig.run(3);
  ASSERT_EQ(accepted(ana), 100);
  for (int i = 0; i < 100; ++i) EXPECT_EQ(ana.events.verdicts(i).prediction_key(), i + 1);
  EXPECT_EQ(rig.reports.counts.late_frames, 100);
}

TEST(Input, TheLastMoveRepeatsForAQuarterOfASecond) {
  MatchRig rig;
  RigPlayer& ana = rig.join("ana");
  for (std::uint32_t tick = 1; tick <= 20; ++tick) rig.send(ana, walking(tick));
  rig.run(20);
  const float before = rig.truth(ana).position[0];
  rig.run(8);
  EXPECT_NEAR(before - rig.truth(ana).position[0], 8 * 20, 0.1);
  EXPECT_EQ(rig.reports.counts.missing_frames, 8);
  rig.run(12);
  const float stopped = rig.truth(ana).position[0];
  rig.run(5);
  EXPECT_EQ(rig.truth(ana).position[0], stopped);
}

struct Progress {
  float distance = 0;
  int shots = 0;
};

// Ten seconds of walking and of asking to fire in every frame.
Progress play_with(int frames_per_tick, const std::function<std::uint32_t(int frame)>& tick_of,
                   float move = -1) {
  MatchRig rig;
  RigPlayer& ana = rig.join("ana");
  rig.run(100);
  for (int frame = 0; frame < 300 * frames_per_tick;) {
    for (int i = 0; i < frames_per_tick; ++i) {
      msg::InputFrame input = walking(tick_of(frame++));
      input.set_move_x(move);
      *input.add_commands() = activate("Spray");
      rig.send(ana, input);
    }
    rig.run();
  }
  EXPECT_FALSE(ana.closed) << ana.close_message;
  return {-rig.truth(ana).position[0], accepted(ana)};
}

TEST(Input, HurriedBackdatedOrOversizedInputGainsNothing) {
  const Progress honest = play_with(1, [](int frame) { return 101 + frame; });
  ASSERT_GT(honest.distance, 5800);
  constexpr int kShotsThatTheCooldownAllows = 40;
  ASSERT_GE(honest.shots, 37);
  for (const Progress& cheat :
       {play_with(2, [](int frame) { return 101 + frame; }),
        play_with(4, [](int /*frame*/) { return 0; }),
        play_with(2, [](int frame) { return 1 + frame / 2; }),
        play_with(2, [](int frame) { return 98 + frame / 2 + frame % 2 * 3; }),
        play_with(
            1, [](int frame) { return 101 + frame; }, -1e30F)}) {
    EXPECT_LE(cheat.distance, honest.distance + 0.5F);
    EXPECT_LE(cheat.shots, kShotsThatTheCooldownAllows + 1);
  }
}

TEST(Input, ABadRequestClosesItsOwnStreamWithTheCause) {
  const auto with = [](const std::function<void(msg::PlayRequest&)>& change) {
    msg::PlayRequest request;
    change(request);
    return request;
  };
  const std::vector<std::pair<msg::PlayRequest, std::string>> cases{
      {with([](auto& r) { r.mutable_input()->set_move_x(NAN); }), "move_x: is NaN"},
      {with([](auto& r) {
         r.mutable_input()->add_commands()->mutable_activate()->set_ability(999);
       }),
       "activate: unknown ability id 999"},
      {with([](auto& r) { r.set_ack_tick(50); }), "ack_tick: 50 has not been sent yet"},
      {with([](auto& r) { r.mutable_join(); }), "join: sent twice"}};

  for (const auto& [request, line] : cases) {
    MatchRig rig;
    RigPlayer& ana = rig.join("ana");
    RigPlayer& bo = rig.join("bo");
    rig.match.receive(ana.connection.value_or(match::ConnectionId{}), request);
    rig.run(2);
    EXPECT_EQ(ana.closed, msg::CLOSE_REASON_BAD_REQUEST);
    EXPECT_THAT(ana.close_message, HasSubstr(line));
    EXPECT_EQ(bo.view.tick, 2);
  }
}

TEST(Input, AFloodOfCommandsClosesTheStream) {
  MatchRig rig;
  RigPlayer& ana = rig.join("ana");
  for (int i = 0; i < 512; ++i) rig.send(ana, activate("Wave"));
  EXPECT_FALSE(ana.closed);
  rig.send(ana, activate("Wave"));
  EXPECT_EQ(ana.closed, msg::CLOSE_REASON_LIMIT_EXCEEDED);
}

}  // namespace
}  // namespace gasworks::test
