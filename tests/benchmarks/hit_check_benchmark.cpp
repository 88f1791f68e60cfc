// What lag compensation costs: judging a rewound rifle shot, and keeping the history for it.

#include <benchmark/benchmark.h>

#include <cmath>
#include <vector>

#include "content/load.h"
#include "sim/builtins/builtin_registry.h"
#include "sim/core/math.h"
#include "sim/rules/abilities/activation.h"
#include "sim/rules/actors/lifecycle.h"
#include "sim/rules/simulation.h"
#include "sim/rules/targeting/claims.h"
#include "sim/rules/targeting/query.h"
#include "sim/rules/tick.h"

namespace gasworks::sim {
namespace {

constexpr float kFieldSize = 20'000;
constexpr float kRifleRange = 5'000;

// Hills over 200 by 200 metres. More triangles make the same hills finer.
LevelShape hills(std::int64_t triangles) {
  const auto cells = static_cast<std::uint32_t>(std::ceil(std::sqrt(triangles / 2.0)));
  LevelShape shape;
  for (std::uint32_t row = 0; row <= cells; ++row) {
    for (std::uint32_t column = 0; column <= cells; ++column) {
      const Vec2 at = Vec2{column, row} * (kFieldSize / cells);
      shape.vertices.emplace_back(at, 120 * sin_degrees(at.x / 9) * cos_degrees(at.y / 13));
      if (row == cells || column == cells) continue;
      const std::uint32_t corner = row * (cells + 1) + column;
      const std::uint32_t above = corner + cells + 1;
      shape.indices.insert(shape.indices.end(),
                           {corner, corner + 1, above, above, corner + 1, above + 1});
    }
  }
  return shape;
}

// Players who have been running for a second, each with a shot that waits for its claim.
Simulation battlefield(std::int64_t players, std::int64_t triangles) {
  const Registry registry = builtin_registry();
  Pack pack = content::game_or_throw(content::load_pack_text(R"(
    abilities:
      Rifle: {run: [wait_target_data: {targeting: {kind: line, range: 5000}}]}
    pawns: {Soldier: {abilities: [Rifle], zones: {Head: {above: 55}}}}
    levels: {Hills: {floor: true}}
  )",
                                                             registry))
                  ->pack();
  pack.levels.front().shape = hills(triangles);
  Simulation sim(Game::make(std::move(pack), registry).game, {.level = LevelId::at(0)});

  RandomStream random{1};
  const auto inland = [&] { return kFieldSize * (0.05 + 0.9 * random.next_fraction()); };
  for (std::int64_t player = 0; player < players; ++player) {
    Actor& actor = *spawn_actor(sim, {.pawn = PawnId::at(0),
                                      .control = Control::kClient,
                                      .position = {inland(), inland(), 230}});
    actor.move = forward_of({static_cast<float>(360 * random.next_fraction())});
  }
  for (int tick = 0; tick < 30; ++tick) run_tick(sim);
  for (Actor& actor : sim.state.actors) try_activate(sim, actor, {.ability = AbilityId::at(0)});
  return sim;
}

struct RewoundShot {
  AbilityContext ability;
  TargetClaim claim;
};

// Honest hits on anyone in range and in sight, seen up to 300 ms ago. Those cost the most to judge,
// as no check refuses them early.
std::vector<RewoundShot> honest_hits(Simulation& sim, const Targeting& rifle) {
  RandomStream random{2};
  const auto anyone = [&]() -> Actor& {
    return sim.state.actors[random.next() % sim.state.actors.size()];
  };
  std::vector<RewoundShot> shots;
  while (shots.size() < 1024) {
    Actor& shooter = anyone();
    const AbilityContext ability(sim, shooter, shooter.asc.activations.front());
    TargetClaim claim{.view_time = sim.now() - Duration{random.next() % 300'000}};
    const TargetQuery view(ability, rifle, claim, 0);
    const Vec3 toward = view.scene().sight(anyone().id).value_or(Sighting{}).position - view.eyes();
    if (glm::length(toward) > kRifleRange) continue;
    claim.aim = aim_along(toward);
    claim.data = rifle.find(TargetQuery(ability, rifle, claim, 0));
    if (!claim.data.hits.empty()) shots.push_back({ability, claim});
  }
  return shots;
}

void rewound_hit_check(benchmark::State& state) {
  Simulation sim = battlefield(state.range(0), state.range(1));
  const Targeting& rifle = *sim.pack().targetings.front().targeting;
  const std::vector<RewoundShot> shots = honest_hits(sim, rifle);
  std::size_t next = 0;
  for ([[maybe_unused]] auto iteration : state) {
    const RewoundShot& shot = shots[next++ % shots.size()];
    if (judge_claim(shot.ability, rifle, shot.claim, {}).result != TargetDataResult::kValid) {
      state.SkipWithError("an honest hit was refused");
      break;
    }
  }
}
BENCHMARK(rewound_hit_check)
    ->ArgNames({"players", "triangles"})
    ->Args({100, 100'000})
    ->Args({100, 1'000'000})
    ->Args({1'000, 100'000});

// Paid once a tick, however many shots there are.
void record_and_index_a_tick(benchmark::State& state) {
  Simulation sim = battlefield(state.range(0), 1'000);
  for ([[maybe_unused]] auto iteration : state) {
    ++sim.state.tick;
    record_positions(sim);
    benchmark::DoNotOptimize(Scene(sim).near({}, {}, 0));
  }
}
BENCHMARK(record_and_index_a_tick)->ArgName("players")->Arg(100)->Arg(1'000);

}  // namespace
}  // namespace gasworks::sim
