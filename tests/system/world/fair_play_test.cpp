// At 150 ms, what a predicting client shows of projectiles, crouching and bodies is what happens.
#include <gtest/gtest.h>

#include <functional>
#include <iostream>

#include "client/cpp/client.h"
#include "tests/support/levels/test_levels.h"
#include "tests/support/match/local_match.h"

namespace gasworks::test {
namespace {

using namespace std::chrono_literals;

class FiringRange : public testing::Test {
 protected:
  FiringRange() {
    run(3s, [] {});
  }

  client::Client join(std::uint32_t team) {
    return client::Client(host_.connect(),
                          {.team = team, .network = {150ms, 20ms}, .clock = host_.clock()});
  }

  // `on_frame` comes before each of the clients' frames.
  void run(client::Duration length, const std::function<void()>& on_frame) {
    for (const client::Duration end = host_.now() + length; host_.now() < end;) {
      for (int step = 0; step < 8; ++step) host_.step();
      on_frame();
      target_.update();
      for (const client::Event& event : shooter_.update()) {
        if (event.kind == client::EventKind::kCueExecuted) ++hits_shown_;
        if (event.kind == client::EventKind::kCueUndone) ++hits_undone_;
        if (event.kind == client::EventKind::kTargetDataJudged)
          ++(event.result == "valid" ? valid_ : refused_);
      }
    }
  }

  // The target strafes and ducks, and the shooter aims near where it will be.
  void fire(const char* ability, int shots, float lead_seconds) {
    float strafe = 1;
    float last_y = 0;
    int frame = 0;
    run(shots * 512ms, [&] {
      if (dice_.one_in(50) || target_.state().self.position.y * strafe > 600) strafe = -strafe;
      target_.set_move(0, strafe);
      if (dice_.one_in(120)) target_.activate("Duck");
      client::Vector at = find_entity(shooter_.state(), target_.state().self.id)->position;
      at.y += (at.y - std::exchange(last_y, at.y)) / 0.016F * lead_seconds + dice_.between(-30, 30);
      at.z += dice_.between(-40, 80);
      shooter_.set_aim(client::aim_between({0, 0, 152}, at));
      if (++frame % 32 == 0) shooter_.activate(ability);
    });
    run(2s, [] {});
  }

  double share_that_counted() const {
    std::cout << hits_shown_ - hits_undone_ << " of " << hits_shown_
              << " hits that were shown counted\n";
    return 1 - static_cast<double>(hits_undone_) / hits_shown_;
  }

  LocalMatch host_{"tests/system/world/range.yaml"};
  client::Client shooter_ = join(1);
  client::Client target_ = join(2);
  sim::Dice dice_{1};
  int hits_shown_ = 0;
  int hits_undone_ = 0;
  int valid_ = 0;
  int refused_ = 0;
};

TEST_F(FiringRange, TheProjectileHitsThatAShooterSeesCount) {
  fire("Bolt", 3000, 0.36F);
  EXPECT_GT(hits_shown_, 500);
  EXPECT_GE(share_that_counted(), 0.99);
  EXPECT_EQ(target_.state().self.attributes.front().value, hits_shown_ - hits_undone_);
}

TEST_F(FiringRange, WithNoRewindingManyDoNot) {
  fire("UnfairBolt", 300, 0.36F);
  EXPECT_LT(share_that_counted(), 0.7);
}

TEST_F(FiringRange, HonestShotsAtOneWhoDucksAreAccepted) {
  fire("Rifle", 2000, 0);
  EXPECT_GT(hits_shown_, 1000);
  EXPECT_GT(valid_, 1990);
  EXPECT_LE(refused_, 1);
}

TEST_F(FiringRange, CrouchingAndSlidingAlongASummonedBodyAreNeverCorrected) {
  shooter_.set_aim({17.77F, 0});
  shooter_.activate("Fence");
  run(1s, [] {});
  const std::uint64_t before = shooter_.stats().corrections;
  int frames_crouched = 0;
  shooter_.set_move(1, 0);
  run(5s, [&] {
    if (dice_.one_in(60)) shooter_.activate("Duck");
    frames_crouched += shooter_.state().self.crouched ? 1 : 0;
  });
  EXPECT_GT(frames_crouched, 30);
  EXPECT_LT(shooter_.state().self.position.y, -300);
  EXPECT_EQ(shooter_.stats().corrections, before);
}

}  // namespace
}  // namespace gasworks::test
