// The server's pawns walk real levels by the simulation's own movement (rules N1 and N2).
#include <gmock/gmock.h>

#include <iostream>

#include "sim/rules/actors/lifecycle.h"
#include "sim/rules/simulation.h"
#include "sim/rules/tags/owned_tags.h"
#include "sim/rules/tick.h"
#include "sim/rules/world/journeys.h"
#include "sim/rules/world/stance.h"
#include "sim/rules/world/world.h"
#include "tests/system/world/grounds.h"

namespace gasworks::test {
namespace {

using testing::HasSubstr;

constexpr sim::Vec3 kToCenter{0, 0, 100};

std::string creep_with(const std::string& body) {
  return "abilities: {Walk: {run: [move_to_target]}}\npawns:\n  Creep: {abilities: [Walk]" + body +
         "}\n";
}

sim::Simulation simulation_of(const content::LoadedPack& loaded) {
  return {content::game_or_throw(loaded), {.level = sim::LevelId::at(0)}};
}

class RandomGoals : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(, RandomGoals, testing::Values("arena", "dungeon.obj", "nav_test.obj"));

TEST_P(RandomGoals, AreReached) {
  if (!Grounds::exists(GetParam())) GTEST_SKIP() << "GASWORKS_SHARED_DIR is not set";
  constexpr int kGoals = 1000;
  const Grounds grounds(GetParam());
  sim::Simulation sim = simulation_of(
      content::load_pack(grounds.write_pack(creep_with("")), sim::builtin_registry()));
  sim::Actor& creep = *spawn_actor(sim, {sim::PawnId::at(0)});
  sim::Dice dice(1);
  int reached = 0;
  int unreachable = 0;
  std::ostringstream failures;
  for (int goals = 0; goals < kGoals;) {
    const sim::Vec3 start = grounds.place_to_stand(dice);
    const sim::Vec3 goal = grounds.place_to_stand(dice);
    teleport(sim, creep, start + kToCenter);
    if (!walk_to(sim, creep, goal, 50)) {
      ++unreachable;
      continue;
    }
    ++goals;
    const sim::Time patience = sim.now() + std::chrono::seconds(90);
    while (sim.now() < patience &&
           creep.unreplicated.journey.phase == sim::Journey::Phase::kWalking) {
      sim.clear_reports();
      run_tick(sim);
    }
    const sim::Vec3 end = feet_of(sim.pack(), creep);
    if (glm::distance(end, goal) < 100) {
      ++reached;
      continue;
    }
    for (const sim::Vec3 at : {start, goal, end})
      failures << '(' << at.x << ' ' << at.y << ' ' << at.z << ") ";
    failures << '\n';
  }
  std::cout << reached << " of " << kGoals << " goals reached; " << unreachable
            << " more had no way\n";
  EXPECT_GE(reached, kGoals * 995 / 1000) << "start, goal and end:\n" << failures.str();
}

constexpr std::string_view kTwoRooms = R"(
levels:
  Rooms:
    boxes:
      - {center: [0, 0, -10], half_extent: [1500, 1000, 10]}
      - {center: [0, 540, 150], half_extent: [20, 460, 150]}
      - {center: [0, -540, 150], half_extent: [20, 460, 150]}
)";

class Doorway : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(, Doorway, testing::Values("", ", body: {blocks: [movement]}"));

TEST_P(Doorway, ACrowdGetsThroughAndSpreadsOut) {
  sim::Simulation sim = simulation_of(content::load_pack_text(
      std::string(kTwoRooms) + creep_with(GetParam()), sim::builtin_registry()));
  for (int i = 0; i < 60; ++i) {
    const sim::Vec3 place{-1200 + 80 * (i / 10), -360 + 80 * (i % 10), 88};
    ASSERT_TRUE(walk_to(sim, *spawn_actor(sim, {.pawn = sim::PawnId::at(0), .position = place}),
                        {900, 0, 0}, 400));
  }
  while (sim.now() < std::chrono::seconds(30)) run_tick(sim);
  for (const sim::Actor& actor : sim.state.actors) {
    EXPECT_GT(actor.body.position.x, 200);
    EXPECT_NEAR(actor.body.position.z, 88, 1);
    for (const sim::Actor& other : sim.state.actors) {
      if (other.id < actor.id) {
        EXPECT_GT(glm::distance(actor.body.position, other.body.position), 34);
      }
    }
  }
}

TEST(Doors, OfALevelAreShutAndOpenedWithoutAnotherMesh) {
  const std::string pack =
      std::string(kTwoRooms) + "    actors: [{pawn: Door, at: [0, 0, 150]}]\n" + creep_with("") +
      "  Door: {body: {box: [10, 80, 150], solid_if: {none: [State.Airborne]}}}\n";
  sim::Simulation sim = simulation_of(content::load_pack_text(pack, sim::builtin_registry()));
  sim::Actor& creep =
      *spawn_actor(sim, {.pawn = sim.game().find_pawn("Creep"), .position = {-900, 700, 88}});
  const auto walk = [&] {
    const bool has_way = walk_to(sim, creep, {900, 700, 0}, 50);
    for (int tick = 0; tick < 240; ++tick) run_tick(sim);
    return has_way;
  };
  EXPECT_FALSE(walk());
  EXPECT_LT(creep.body.position.x, 0);
  add_loose_tag(sim, sim.state.actors.front(), sim.pack().airborne_tag);
  walk();
  EXPECT_LT(glm::distance(creep.body.position, sim::Vec3{900, 700, 88}), 50);
}

TEST(Check, NamesTheSpawnsAndRoutesThatNothingCanReach) {
  const std::string pack =
      std::string(kTwoRooms) + R"(      - {center: [900, 700, 200], half_extent: [200, 200, 200]}
    spawns:
      - {at: [-900, 0, 88]}
      - {at: [900, 0, 88]}
      - {at: [900, 700, 488]}
      - {at: [9000, 0, 88]}
    routes:
      Good: [[-900, 0, 0], [900, 0, 0]]
      Bad:
        - [-900, 0, 0]
        - [900, 700, 400]
)" + creep_with("");
  const content::Diagnostics found =
      content::load_pack_text(pack, sim::builtin_registry(), {.lint_levels = true}).diagnostics;
  EXPECT_EQ(found.warning_count(), 3U) << found.text();
  EXPECT_THAT(found.text(),
              HasSubstr("12:9: warning: Rooms: nobody can walk to this spawn from another"));
  EXPECT_THAT(found.text(), HasSubstr("13:9: warning: Rooms: there is no ground under this spawn"));
  EXPECT_THAT(
      found.text(),
      HasSubstr("18:11: warning: Rooms: no pawn can walk to this point of the route \"Bad\""));
}

}  // namespace
}  // namespace gasworks::test
