// Ten times the size is at most fifteen times the counted work. The benchmarks time the same.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/workloads/workloads.h"

namespace gasworks::test {
namespace {

constexpr sim::Work kMillisecondOfWork = 1'000'000;

sim::Work work_of(sim::Simulation& sim, int ticks) {
  const sim::Work before = sim.work.spent();
  play_ticks(sim, ticks);
  return sim.work.spent() - before;
}

sim::Work work_of_a_second(sim::Simulation sim) {
  play_ticks(sim, 30);
  return work_of(sim, 30);
}

TEST(Scaling, TenTimesTheEffectsAreAtMostFifteenTimesTheWork) {
  for (const EffectLoad& load :
       {kReadingTarget, kStaggered, kReadingSource, kInOneGroup, kShareOfBase, kConstant}) {
    EXPECT_LE(work_of_a_second(actor_with_effects(load, 1000)),
              15 * work_of_a_second(actor_with_effects(load, 100)))
        << load.modifier;
  }
}

TEST(Scaling, TenTimesTheHuntersAreAtMostFifteenTimesTheWork) {
  using enum Hunt::Sides;
  for (const char* targeting : {kNearest, kAimedAt}) {
    for (const Hunt::Sides sides : {kTwoTeams, kOneTeam, kAllAgainstOne, kNoTeams}) {
      EXPECT_LE(work_of_a_second(crowd_of_hunters({targeting, sides}, 4000)),
                15 * work_of_a_second(crowd_of_hunters({targeting, sides}, 400)))
          << targeting << ", sides " << static_cast<int>(sides);
    }
  }
}

TEST(Work, WhateverMultipliesIsStoppedAtTheLimitAndNamed) {
  const auto pack_that = [](const std::string& step) {
    return R"(
attribute_sets: {Core: {Power: 1}}
effects:
  Nudge: {modifiers: [{attribute: Power, magnitude: target.Power / 1000}]}
  Hum: {duration: infinite, period: 0.001, modifiers: [{attribute: Power, magnitude: 1}]}
pawns: {Post: {attribute_sets: [Core]}, Hog: {attribute_sets: [Core], abilities: [Churn]}}
abilities:
  Churn:
    activate_on: grant
    containers: {Hit: {effects: [Nudge]}}
    run:
      - make_container_spec: {tag: Hit, as: hit}
      - repeat: {every: 0.001, do: [{repeat: {times: 100, do: [)" +
           step + "]}}]}";
  };
  for (const auto& [step, culprit] : {
           std::pair{"{apply_effect: Nudge}", "ability Churn"},
           {"{apply_effect: Hum}", "effect Hum"},
           {"{send_event: Event.Noise}", "ability Churn"},
           {"{wait: 0.001}", "ability Churn"},
           {"{wait_target_data: {targeting: {kind: sphere, radius: 9000}}}", "ability Churn"},
           {"{wait_target_data: {targeting: {kind: line, range: 9000}}}", "ability Churn"},
           {"{spawn_pawn: {pawn: Post, lifetime: 0.001}}", "ability Churn"},
           {"{spawn_area: {spec: hit, radius: 9000}}", "ability Churn"},
           {"{spawn_projectile: {spec: hit, speed: 100}}", "ability Churn"},
       }) {
    SCOPED_TRACE(step);
    sim::Simulation sim = simulation_of(pack_that(step));
    for (int i = 0; i < 200; ++i) spawn_actor(sim, {sim.game().find_pawn("Post")});
    spawn_actor(sim, {sim.game().find_pawn("Hog")});
    sim.work.clear_accounts();
    sim.work.allow(kMillisecondOfWork);

    EXPECT_LT(work_of(sim, 3), kMillisecondOfWork * 3 / 2);
    EXPECT_TRUE(sim.work.exhausted());
    EXPECT_THAT(sim.work.describe_costliest(sim.pack()), testing::StartsWith(culprit));
  }
}

TEST(Work, AnIdleMatchDoesNone) {
  sim::Simulation sim = simulation_of("pawns: {Post: {}}");
  spawn_actor(sim, {.pawn = sim.game().find_pawn("Post"), .position = {0, 0, 88}});
  EXPECT_EQ(work_of_a_second(std::move(sim)), 0U);
}

}  // namespace
}  // namespace gasworks::test
