// The grid over actors, the history of positions, and matching pellets to hits.

#include <gmock/gmock.h>

#include <algorithm>
#include <vector>

#include "sim/core/random.h"
#include "sim/rules/targeting/pellets.h"
#include "sim/state/position_history.h"

namespace gasworks::sim {
namespace {

constexpr ActorId kRunner{0, 1};
constexpr int kHistoryRate = 30;

// It runs along X at ten centimetres a tick.
PositionHistory history_of_a_run(Tick ticks) {
  PositionHistory history;
  history.keep(15, 0);
  for (Tick tick = 0; tick <= ticks; ++tick) {
    history.advance_to(tick);
    history.record({kRunner, 0, {10.0F * tick, 0, 88}}, Capsule{});
  }
  return history;
}

float x_at(const PositionHistory& history, Time time, ActorId actor = kRunner) {
  return history.sample_at(history.moment_at(time, kHistoryRate), actor)
      .value_or(PositionSample{.position = {-1, 0, 0}})
      .position.x;
}

TEST(ActorGrid, FindsExactlyWhatAScanWould) {
  RandomStream random{7};
  ActorGrid grid;
  std::size_t found_in_all = 0;
  for (int round = 0; round < 400; ++round) {
    // Some worlds are long and thin, and some queries begin outside them.
    const Vec2 size{20'000 * random.next_fraction(), round % 5 == 0 ? 0 : 9'000};
    const auto anywhere = [&] {
      return Vec2{random.next_fraction(), random.next_fraction()} * size;
    };
    std::vector<ActorGrid::Entry> entries(random.next() % 200);
    for (std::uint32_t slot = 0; slot < entries.size(); ++slot) entries[slot] = {anywhere(), slot};
    grid.rebuild(entries);

    const Vec2 from = anywhere() * 1.4F - Vec2{900};
    const Vec2 to = round % 3 == 0 ? from : anywhere();
    const auto reach = static_cast<float>(900 * random.next_fraction());
    std::vector<std::uint32_t> found;
    grid.for_each_near(from, to, reach, [&](std::uint32_t slot) { found.push_back(slot); });
    found_in_all += found.size();

    for (const ActorGrid::Entry& entry : entries) {
      const Vec2 along = to - from;
      const float share = glm::dot(entry.position - from, along) / (glm::dot(along, along) + 1e-9F);
      const float gap = glm::distance(entry.position, from + along * std::clamp(share, 0.0F, 1.0F));
      if (std::abs(gap - reach) < 0.1F) continue;
      ASSERT_EQ(std::ranges::count(found, entry.slot), gap < reach ? 1 : 0) << "round " << round;
    }
  }
  EXPECT_GT(found_in_all, 1000);
}

TEST(PositionHistory, ATicksOwnTimeGivesThatTicksPositionExactly) {
  const PositionHistory history = history_of_a_run(100);
  for (Tick tick = 85; tick <= 100; ++tick) {
    EXPECT_EQ(x_at(history, time_of(tick, kHistoryRate)), 10.0F * tick);
  }
}

TEST(PositionHistory, TimesBeyondItsEndsAreItsEnds) {
  const PositionHistory history = history_of_a_run(100);
  EXPECT_EQ(x_at(history, -kLongestDuration), 850);
  EXPECT_EQ(x_at(history, kNever), 1000);
}

TEST(PositionHistory, AnActorIsNotTakenForTheOneThatHadItsSlot) {
  constexpr ActorId kSuccessor{0, 2};
  PositionHistory history = history_of_a_run(10);
  history.advance_to(11);
  history.record({kSuccessor, 0, {5000, 0, 88}}, Capsule{});

  const Time between = time_of(10, kHistoryRate) + Duration{20'000};
  EXPECT_EQ(x_at(history, between), 100);
  EXPECT_EQ(x_at(history, between, kSuccessor), 5000);
}

TEST(PositionHistory, TheIndexFindsAFastActorBetweenTwoTicks) {
  PositionHistory history = history_of_a_run(0);
  history.advance_to(1);
  history.record({kRunner, 0, {1000, 0, 88}}, Capsule{});
  const Moment halfway = history.moment_at(time_of(1, kHistoryRate) / 2, kHistoryRate);
  WorkMeter work(Pack{});
  EXPECT_THAT(history.near(halfway, {500, -100}, {500, 100}, 0, work),
              testing::ElementsAre(kRunner));
}

TEST(PositionHistory, RestoredFromALogItForgetsItsOwnIndexes) {
  WorkMeter work(Pack{});
  PositionHistory history = history_of_a_run(4);
  ASSERT_THAT(history.near(history.newest(), {200, 0}, {200, 0}, 0, work), testing::IsEmpty());
  // Tick 20 has the same place in the ring as tick 4.
  history.restore(history_of_a_run(20).log());
  EXPECT_THAT(history.near(history.newest(), {200, 0}, {200, 0}, 0, work),
              testing::ElementsAre(kRunner));
  EXPECT_EQ(x_at(history, time_of(7, kHistoryRate)), 70);
}

TEST(Pellets, AHitGivesUpItsPelletIfAnotherHasNoOther) {
  std::vector<ClaimedHit> hits{{{1, 1}, 0b11, 0b01}, {{2, 1}, 0b01, 0}};
  ASSERT_TRUE(assign_pellets(hits, 1));
  EXPECT_EQ(hits[0].pellet, 1);
  EXPECT_EQ(hits[1].pellet, 0);
}

TEST(Pellets, OnePelletPiercesTwoActorsButNeverHitsOneTwice) {
  std::vector<ClaimedHit> two_actors{{{1, 1}, 0b1, 0b1}, {{2, 1}, 0b1, 0b1}};
  EXPECT_TRUE(assign_pellets(two_actors, 2));
  std::vector<ClaimedHit> one_actor{{{1, 1}, 0b1, 0b1}, {{1, 1}, 0b1, 0b1}};
  EXPECT_FALSE(assign_pellets(one_actor, 2));
}

TEST(Pellets, FillTheirConeAndStayInsideIt) {
  RandomStream random{3};
  const Aim aim{40, -70};
  float least_cosine = 1;
  for (int pellet = 0; pellet < 2000; ++pellet) {
    const Vec3 direction = scatter(aim, 60, random);
    ASSERT_NEAR(glm::length(direction), 1, 1e-5);
    least_cosine = std::min(least_cosine, glm::dot(direction, direction_of(aim)));
  }
  EXPECT_NEAR(least_cosine, 0.8660, 0.001);
}

}  // namespace
}  // namespace gasworks::sim
