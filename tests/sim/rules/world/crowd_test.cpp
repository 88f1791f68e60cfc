// What is found in a crowd through a grid or a tree is what looking at every actor would find.

#include <gtest/gtest.h>

#include <algorithm>
#include <limits>
#include <string>
#include <utility>
#include <vector>

#include "content/load.h"
#include "sim/builtins/builtin_registry.h"
#include "sim/geometry/shapes.h"
#include "sim/rules/actors/lifecycle.h"
#include "sim/rules/simulation.h"
#include "sim/rules/targeting/scene.h"
#include "sim/rules/tick.h"
#include "sim/rules/world/world.h"

namespace gasworks::sim {
namespace {

constexpr float kCrowdSide = 6000;

struct CrowdDice {
  float below(float limit) { return limit * static_cast<float>(random.next_fraction()); }
  Vec3 place() { return {below(kCrowdSide), below(kCrowdSide), 88 + below(300)}; }
  Vec3 offset(float longest) { return Vec3{below(2) - 1, below(2) - 1, 0} * below(longest); }

  RandomStream random;
};

Simulation scattered_crowd(CrowdDice& dice, int actors) {
  std::string spawns;
  for (int i = 0; i < 60; ++i) {
    const Vec3 at = dice.place();
    spawns += "{at: [" + std::to_string(at.x) + ", " + std::to_string(at.y) + ", 88]}, ";
  }
  const std::string pack = R"(
abilities: {Shoot: {run: [{wait_target_data: {targeting: {kind: line, range: 100}}}]}}
pawns: {Hero: {abilities: [Shoot]}}
levels: {Yard: {floor: true, spawns: [)" +
                           spawns + "]}}";
  const auto game = content::game_or_throw(content::load_pack_text(pack, builtin_registry()));
  Simulation sim(game, {.level = game->find_level("Yard")});
  for (int i = 0; i < actors; ++i)
    spawn_actor(sim, {game->find_pawn("Hero"), 0, Control::kServer, dice.place()});
  return sim;
}

void mill_about(Simulation& sim, CrowdDice& dice) {
  for (Actor& actor : sim.state.actors) {
    actor.move = Vec2(dice.offset(2));
    if (dice.below(100) < 1) teleport(sim, actor, dice.place());
  }
  run_tick(sim);
}

const SpawnPoint* roomiest_by_scan(const Simulation& sim) {
  const auto room_around = [&](const SpawnPoint& spawn) {
    float room = std::numeric_limits<float>::max();
    for (const Actor& actor : sim.state.actors) {
      room =
          std::min(room, glm::dot(actor.body.position - spawn.at, actor.body.position - spawn.at));
    }
    return room;
  };
  return &*std::ranges::max_element(sim.level().spawns, {}, room_around);
}

}  // namespace

TEST(Crowd, AProjectileIsTestedAgainstThePathsThatAScanWouldChoose) {
  CrowdDice dice{{1}};
  PawnPaths paths;
  std::size_t found_in_all = 0;
  for (int round = 0; round < 500; ++round) {
    const Vec3 point = dice.place() + dice.offset(1000);
    const float reach = dice.below(600);
    std::vector<ActorId> scanned;
    paths.clear();
    for (std::uint16_t slot = 0; slot < static_cast<std::uint16_t>(round); ++slot) {
      const Capsule capsule{10 + dice.below(80), 100};
      const Vec3 to = dice.place();
      const Vec3 from = to + dice.offset(slot % 97 == 96 ? 2000 : 30);
      paths.add({slot, 1}, capsule, from, to);
      const float limit = capsule.radius + glm::distance(from, to) + reach;
      if (std::abs(to.x - point.x) <= limit && std::abs(to.y - point.y) <= limit) {
        scanned.push_back({slot, 1});
      }
    }
    paths.index();
    std::vector<ActorId> found;
    for (const PawnPath* path : paths.near(Vec2(point), reach)) found.push_back(path->actor);
    ASSERT_TRUE(found == scanned) << "round " << round;
    found_in_all += found.size();
  }
  EXPECT_GT(found_in_all, 1000);
}

TEST(Crowd, TheSpawnPointIsTheOneThatAScanWouldChoose) {
  CrowdDice dice{{2}};
  for (const int actors : {0, 1, 5, 40, 300}) {
    Simulation sim = scattered_crowd(dice, actors);
    for (int tick = 0; tick < 30; ++tick) {
      mill_about(sim, dice);
      ASSERT_EQ(choose_spawn(sim, 0), roomiest_by_scan(sim)) << actors << " actors, tick " << tick;
    }
  }
}

TEST(Crowd, TheBestByAnyRankingIsTheOneThatAScanWouldChoose) {
  CrowdDice dice{{4}};
  Simulation sim = scattered_crowd(dice, 0);
  const auto arrive = [&] {
    // Some land in a heap, where only their slots tell them apart.
    const Vec3 at = dice.below(3) < 1 ? Vec3{3000, 3000, 88} : dice.place();
    spawn_actor(sim, {PawnId::at(0), static_cast<Team>(dice.below(3)), Control::kServer, at});
  };
  const auto anyone = [&]() -> Actor& {
    return sim.state.actors[dice.random.next() % sim.state.actors.size()];
  };
  for (int i = 0; i < 300; ++i) arrive();
  int found = 0;
  for (int round = 0; round < 6000; ++round) {
    if (round % 1000 == 999) mill_about(sim, dice);
    if (round % 20 == 0) arrive();
    if (round % 7 == 0) teleport(sim, anyone(), dice.place());
    const Actor& owner = anyone();
    const ActorFilter filter{.team = static_cast<ActorFilter::Relation>(round % 3)};
    const Vec3 eyes = owner.body.position + Vec3{0, 0, 64};
    const float reach = dice.below(round % 5 == 0 ? 400 : 6000);
    const Aim aim = round % 4 == 1 ? aim_along(anyone().body.position - eyes)
                                   : Aim{dice.below(360), dice.below(180) - 90};
    const Ranking ranking = round % 2 == 0 ? Ranking::nearest_first(eyes, reach)
                                           : Ranking::closest_to_aim_first(eyes, reach, aim);
    Rank best = kBeatenByAll;
    const auto consider = [&](const Sighting& seen) {
      if (filter_allows(sim, filter, owner.id, owner.team, *seen.actor) &&
          sphere_overlaps_capsule(eyes, reach, seen.position, seen.capsule)) {
        best = std::min(best, ranking.of(seen.position, seen.actor->id.slot));
      }
    };

    Scene(sim).search(ranking, owner, filter.team, best, consider);
    const Rank searched = std::exchange(best, kBeatenByAll);
    for (const Actor& actor : sim.state.actors) consider({&actor, actor.body.position});
    ASSERT_TRUE(searched == best) << "round " << round;
    found += best != kBeatenByAll ? 1 : 0;
  }
  EXPECT_GT(found, 3000);
}

TEST(Crowd, ARewoundTraceMissesNobodyThatAScanWouldHit) {
  CrowdDice dice{{3}};
  Simulation sim = scattered_crowd(dice, 300);
  int hits = 0;
  for (int tick = 0; tick < 200; ++tick) {
    mill_about(sim, dice);
    const Scene scene(sim, {}, sim.now() - from_seconds(dice.below(0.4F)));
    const Vec3 from = dice.place();
    const Vec3 way = dice.offset(3000) + Vec3{1, 0, 0};
    const float radius = dice.below(400);
    const Sightings near = scene.near(from, from + way, radius);
    EXPECT_LT(near.size(), 100);
    for (const Actor& actor : sim.state.actors) {
      const Sighting seen = scene.sight(actor.id).value_or(Sighting{});
      if (!sweep_sphere_against_capsule(from, radius, glm::normalize(way), glm::length(way),
                                        seen.position, seen.capsule)) {
        continue;
      }
      ASSERT_NE(find_by(near, &Sighting::actor, &actor), nullptr) << "tick " << tick;
      ++hits;
    }
  }
  EXPECT_GT(hits, 300);
}

}  // namespace gasworks::sim
