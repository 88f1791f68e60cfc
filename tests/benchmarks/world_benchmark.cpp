// What fog of war and finding paths cost.
#include <benchmark/benchmark.h>

#include <chrono>

#include "content/load.h"
#include "content/navigation.h"
#include "nav/pathfinders.h"
#include "server/match/replication/capture.h"
#include "sim/builtins/builtin_registry.h"
#include "sim/rules/actors/lifecycle.h"
#include "sim/rules/tick.h"
#include "sim/rules/world/journeys.h"
#include "tests/support/levels/town.h"

namespace gasworks::sim {
namespace {

std::shared_ptr<const Game> rambling_in(LevelShape shape) {
  const Registry registry = builtin_registry();
  Pack pack = content::game_or_throw(content::load_pack_text(R"(
    abilities: {Walk: {run: [move_to_target]}}
    pawns: {Rambler: {abilities: [Walk]}}
    levels: {Level: {floor: true}}
  )",
                                                             registry))
                  ->pack();
  pack.levels.front().shape = std::move(shape);
  return Game::make(std::move(pack), registry,
                    [](const Pack& linked) {
                      return nav::make_pathfinders(linked, content::walkers_of(linked));
                    })
      .game;
}

// Pawns who never stop running from one place to another.
class Ramblers {
 public:
  using Place = Vec3 (*)(Dice&);

  Ramblers(std::shared_ptr<const Game> game, Place place, std::int64_t count, std::int64_t teams)
      : sim(std::move(game), {.level = LevelId::at(0)}), place_(place) {
    for (std::int64_t i = 0; i < count; ++i) {
      const auto team = static_cast<Team>(teams > 0 ? i % teams + 1 : 0);
      spawn_actor(sim,
                  {.pawn = PawnId::at(0), .team = team, .position = place(dice_) + Vec3{0, 0, 88}});
    }
  }

  void tick() {
    for (Actor& actor : sim.state.actors) {
      if (actor.unreplicated.journey.phase != Journey::Phase::kWalking || dice_.one_in(600)) {
        walk_to(sim, actor, place_(dice_), 100);
      }
    }
    sim.clear_reports();
    run_tick(sim);
  }

  Simulation sim;

 private:
  Dice dice_{1};
  Place place_;
};

const std::shared_ptr<const Game>& town_game() {
  static const auto kGame = rambling_in(town());
  return kGame;
}

// All that fog adds to a tick at 50 ms: choosing, and each player's asking after each entity.
void time_fog(benchmark::State& state, Ramblers& ramblers) {
  Simulation& sim = ramblers.sim;
  match::Replicas replicas;
  const Screens screens(sim.level().shape);
  match::Fog fog({}, screens);
  for (Actor& actor : sim.state.actors)
    actor.unreplicated.rewind_limit = std::chrono::milliseconds(230);
  double shown = 0;
  const auto tick = [&] {
    ramblers.tick();
    capture_world(sim, replicas, fog);
    const auto start = std::chrono::steady_clock::now();
    for (const Actor& actor : sim.state.actors) fog.add_player(actor.id);
    fog.update(sim, replicas);
    for (const Actor& actor : sim.state.actors) {
      const match::Vision vision = fog.vision_of(actor.id);
      for (match::Replicas::Slot slot = 0; slot < replicas.slot_count(); ++slot)
        shown += vision.shows(slot) ? 1 : 0;
    }
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  };
  for (int warm_up = 0; warm_up < 150; ++warm_up) tick();
  shown = 0;
  for ([[maybe_unused]] auto iteration : state) state.SetIterationTime(tick());
  using Counter = benchmark::Counter;
  const auto players = static_cast<double>(sim.state.actors.size());
  state.counters["player_tick"] =
      Counter(players, Counter::kIsIterationInvariantRate | Counter::kInvert);
  state.counters["shown"] = Counter(shown / players, Counter::kAvgIterations);
}

void FogInArena(benchmark::State& state) {
  const auto arena =
      content::game_or_throw(content::load_pack("examples/arena", builtin_registry()));
  const auto anywhere = [](Dice& dice) { return dice.within({-1900, -1000, 0}, {1900, 1000, 0}); };
  Ramblers ramblers(rambling_in(arena->pack().levels.front().shape), anywhere, 10, state.range(0));
  time_fog(state, ramblers);
}
BENCHMARK(FogInArena)
    ->ArgName("teams")
    ->Arg(2)
    ->Arg(0)
    ->UseManualTime()
    ->Iterations(3000)
    ->Unit(benchmark::kMicrosecond);

void FogInTown(benchmark::State& state) {
  Ramblers ramblers(town_game(), crossing_in_town, 100, state.range(0));
  time_fog(state, ramblers);
}
BENCHMARK(FogInTown)->ArgName("teams")->Arg(2)->Arg(0)->UseManualTime()->Iterations(300)->Unit(
    benchmark::kMicrosecond);

void CreaturesInTown(benchmark::State& state) {
  Ramblers ramblers(town_game(), crossing_in_town, state.range(0), 0);
  for (int warm_up = 0; warm_up < 60; ++warm_up) ramblers.tick();
  const Work before = ramblers.sim.work.spent();
  for ([[maybe_unused]] auto iteration : state) ramblers.tick();
  state.counters["counted_us"] = {static_cast<double>(ramblers.sim.work.spent() - before) / 1000,
                                  benchmark::Counter::kAvgIterations};
}
BENCHMARK(CreaturesInTown)
    ->ArgName("creatures")
    ->Arg(100)
    ->Arg(1000)
    ->Iterations(300)
    ->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace gasworks::sim
