// What one pawn's tick of movement costs, and one projectile's.

#include <benchmark/benchmark.h>

#include <vector>

#include "sim/geometry/flight.h"
#include "sim/geometry/level_geometry.h"
#include "sim/geometry/movement.h"
#include "tests/benchmarks/allocation_counter.h"
#include "tests/support/levels/test_levels.h"

namespace gasworks::sim {
namespace {

constexpr float kMovementTick = 1.0F / 30;
constexpr float kTerrainCell = 100;

// Hills with a crate for every hundred square metres. No cells is a bare floor.
LevelGeometry hills_with_crates(int cells) {
  LevelShape shape{.floor = cells == 0};
  add_terrain(shape, cells, kTerrainCell, 150);
  Dice dice(1);
  const float side = static_cast<float>(cells) * kTerrainCell;
  for (int i = 0; i < cells * cells / 100; ++i) {
    shape.boxes.push_back({dice.within({}, {side, side, 0}), {100, 100, 250}});
  }
  return LevelGeometry(shape);
}

// A hundred pawns, spread over the level, take turns. Each runs in a circle of its own.
void run_pawns(benchmark::State& state, float input) {
  const auto cells = static_cast<int>(state.range(0));
  const LevelGeometry level = hills_with_crates(cells);
  const MovementSettings settings;
  const float side = static_cast<float>(cells) * kTerrainCell;
  Dice dice(2);
  std::vector<Body> bodies(100);
  for (Body& body : bodies) {
    const Vec3 above =
        dice.within({side * 0.2F, side * 0.2F, 500}, {side * 0.8F, side * 0.8F, 500});
    body = blink_body(level, settings, {above}, {0, 0, -1000});
  }
  std::vector<Vec2> moves;
  for (int yaw = 0; yaw < 360; yaw += 3) {
    moves.emplace_back(input * cos_degrees(yaw), input * sin_degrees(yaw));
  }
  state.counters["triangles"] = 2.0 * cells * cells;
  std::size_t turn = 0;
  const test::AllocationCounter allocations(state);
  for ([[maybe_unused]] auto _ : state) {
    const std::size_t pawn = turn % bodies.size();
    const Vec2 move = moves[(turn++ / bodies.size() + pawn) % moves.size()];
    bodies[pawn] = step_body(level, settings, bodies[pawn], move, settings.speed, kMovementTick);
    benchmark::DoNotOptimize(bodies[pawn]);
  }
}

void PawnStandsStill(benchmark::State& state) { run_pawns(state, 0); }
BENCHMARK(PawnStandsStill)->Arg(224);

void PawnRuns(benchmark::State& state) { run_pawns(state, 1); }
BENCHMARK(PawnRuns)->Arg(0)->Arg(224)->Arg(708);

void ProjectileFlies(benchmark::State& state) {
  const auto cells = static_cast<int>(state.range(0));
  const LevelGeometry level = hills_with_crates(cells);
  const float side = static_cast<float>(cells) * kTerrainCell;
  Dice dice(3);
  std::vector<Ball> balls(1024);
  for (Ball& ball : balls) {
    ball = {dice.within({0, 0, 170}, {side, side, 300}), Vec3{dice.heading(), 0} * 2000.0F, 10,
            980};
  }
  state.counters["triangles"] = 2.0 * cells * cells;
  std::size_t turn = 0;
  const test::AllocationCounter allocations(state);
  for ([[maybe_unused]] auto _ : state) {
    benchmark::DoNotOptimize(fly_leg(level, balls[turn++ % balls.size()], kMovementTick, 1e4));
  }
}
BENCHMARK(ProjectileFlies)->Arg(224);

}  // namespace
}  // namespace gasworks::sim
