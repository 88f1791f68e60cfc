// A client's view moves with its clock (rule D5).
#include <gtest/gtest.h>

#include "sim/core/aim.h"
#include "tests/support/match/match_rig.h"

namespace gasworks::test {
namespace {

// Ana acknowledges 12 ticks late, which would explain any view up to `max_rewind`.
class AViewsAge : public testing::Test {
 protected:
  AViewsAge() {
    ana_->latency = 12;
    rig_.run(30);
  }

  msg::InputFrame frame_from(int age_ms) const {
    msg::InputFrame frame;
    const sim::Time runs_at = sim::time_of(rig_.match.current_tick() + 1, 30);
    frame.set_view_time_us(runs_at.count() - std::int64_t{age_ms} * 1000);
    return frame;
  }

  void play(int ticks, int age_ms) {
    for (int tick = 0; tick < ticks; ++tick) {
      rig_.send(*ana_, frame_from(age_ms));
      rig_.run();
    }
  }

  // Bo stands still, so only the view can be at fault.
  msg::TargetResult shoot(int age_ms, int usual_age_ms) {
    msg::InputFrame frame = frame_from(age_ms);
    *frame.add_commands() = shoot_at(bo_.entity());
    ana_->events.Clear();
    rig_.send(*ana_, frame);
    rig_.run();
    play(15, usual_age_ms);
    return ana_->events.target_verdicts(0).result();
  }

  MatchRig rig_;
  RigPlayer* ana_ = &rig_.join("ana");
  RigPlayer& bo_ = rig_.join("bo");
};

TEST_F(AViewsAge, CannotBeOlderForOneShot) {
  play(10, 50);
  EXPECT_EQ(shoot(450, 50), msg::TARGET_RESULT_TOO_OLD);
  EXPECT_EQ(shoot(150, 50), msg::TARGET_RESULT_TOO_OLD);
  EXPECT_EQ(shoot(120, 50), msg::TARGET_RESULT_VALID);
}

TEST_F(AViewsAge, CannotBeNewerForOneShot) {
  play(10, 400);
  EXPECT_EQ(shoot(50, 400), msg::TARGET_RESULT_MISMATCH);
  EXPECT_EQ(shoot(340, 400), msg::TARGET_RESULT_MISMATCH);
  EXPECT_EQ(shoot(360, 400), msg::TARGET_RESULT_VALID);
}

TEST_F(AViewsAge, FollowsANetworkThatChangesAtATenthOfTheClock) {
  play(40, 50);
  play(30, 400);
  EXPECT_EQ(shoot(400, 400), msg::TARGET_RESULT_TOO_OLD);
  play(45, 400);
  EXPECT_EQ(shoot(400, 400), msg::TARGET_RESULT_VALID);
}

TEST_F(AViewsAge, IsNotFreedByKeepingSilentBetweenShots) {
  play(40, 50);
  rig_.run(150);
  EXPECT_EQ(shoot(450, 50), msg::TARGET_RESULT_TOO_OLD);
}

TEST_F(AViewsAge, IsNotFreedByLeavingOrConnectingAgain) {
  play(40, 50);
  for (const bool leaves : {false, true}) {
    if (leaves) rig_.leave(*ana_);
    ana_ = &rig_.join("ana");
    ana_->latency = 12;
    ana_->acknowledges = false;
    rig_.run(15);
    ana_->acknowledges = true;
    EXPECT_EQ(shoot(450, 50), msg::TARGET_RESULT_TOO_OLD);
  }
}

TEST_F(AViewsAge, IsNotChosenByANewConnectionsRoundTrip) {
  play(40, 450);
  ana_ = &rig_.join("ana");
  ana_->latency = 0;
  play(3, 450);
  EXPECT_EQ(shoot(150, 450), msg::TARGET_RESULT_MISMATCH);
}

TEST_F(AViewsAge, IsNotChosenByWhatIsAcknowledged) {
  msg::InputFrame strafe;
  strafe.set_move_y(-1);
  for (int tick = 0; tick < 30; ++tick) {
    rig_.send(bo_, strafe);
    rig_.run();
  }
  // With no view time, and with an acknowledgement that leaps to the present for this one shot.
  ana_->latency = 0;
  ana_->read(rig_.match.current_tick());
  const sim::Vec3 seen = ana_->sees(bo_).pose.position();
  msg::InputFrame shot;
  shot.mutable_aim()->set_yaw(sim::aim_along({seen.x, seen.y, 0}).yaw);
  *shot.add_commands() = shoot_at(bo_.entity());
  rig_.send(*ana_, shot);
  rig_.run();
  EXPECT_EQ(ana_->events.target_verdicts(0).result(), msg::TARGET_RESULT_MISSED);
}

}  // namespace
}  // namespace gasworks::test
