// Which workers fail the health check.
#include "server/lobby/pulse.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace gasworks::lobby {
namespace {

using namespace std::chrono_literals;

class PulseTest : public testing::Test {
 protected:
  PulseTest() { pulse_.start(now_, now_); }

  // Runs ticks that each take `cost`, and returns for how much of the time it was failing.
  Clock::duration run(Clock::duration cost, Clock::duration span) {
    Clock::duration failing{};
    for (const Clock::time_point end = now_ + span; now_ < end; ++beats_) {
      const Clock::time_point over =
          std::max(now_, pulse_.due()) + (beats_ % kBeatsPerTick == 0 ? cost : 0s);
      for (; now_ < over; now_ += 1ms) failing += pulse_.is_failing(now_) ? 1ms : 0ms;
      pulse_.advance(now_);
    }
    return failing;
  }

  Clock::time_point now_;
  Pulse pulse_{30};
  int beats_ = 0;
};

TEST_F(PulseTest, AStuckWorkerFailsWithinFiveSeconds) {
  run(1ms, 10s);
  EXPECT_FALSE(pulse_.is_failing(now_ + 4s));
  EXPECT_TRUE(pulse_.is_failing(now_ + 5s));
}

TEST_F(PulseTest, AWorkerThatManagesFourTicksInSixSecondsFailsUntilItRecovers) {
  run(1ms, 10s);
  EXPECT_GT(run(1500ms, 6s), 1s);
  const Clock::time_point began = now_;
  const Clock::duration failing = run(1500ms, 30s);
  EXPECT_EQ(failing, now_ - began);
  EXPECT_LT(run(1ms, 10s), 1s);
}

TEST_F(PulseTest, AWorkerWithSeveralTimesTooMuchToDoIsOnlyBusy) {
  EXPECT_EQ(run(33ms, 30s), 0s);
  EXPECT_EQ(run(200ms, 30s), 0s);
}

TEST_F(PulseTest, OneLongPauseIsNoFailure) {
  run(1ms, 10s);
  EXPECT_EQ(run(3s, 1s) + run(1ms, 10s), 0s);
}

}  // namespace
}  // namespace gasworks::lobby
