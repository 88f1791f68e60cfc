// A tick of examples/lanes: ten players who fight, among a hundred creeps that do.
#include <benchmark/benchmark.h>

#include <chrono>

#include "sim/builtins/builtin_registry.h"
#include "sim/pack/game.h"
#include "tests/support/match/match_rig.h"

namespace gasworks::test {
namespace {

// One wave of fifty a side, which nothing can kill, so that the count holds.
std::shared_ptr<const sim::Game> crowded_lanes() {
  content::PackSources sources =
      content::load_pack("examples/lanes", sim::builtin_registry()).sources;
  const auto change = [&](const char* file, std::string_view from, std::string_view to) {
    std::string& text = sources.files.at(file);
    text.replace(text.find(from), from.size(), to);
  };
  change("mode.yaml", "times: 4, every: 0.5", "times: 50, every: 0.2");
  change("mode.yaml", "every: 12\n", "every: 1200\n");
  change("armies.yaml", "{Bounty: 30}", "{MaxHealth: 1e6, Health: 1e6}");
  change("champion.yaml", "MaxHealth: 400, Health: 400", "MaxHealth: 1e6, Health: 1e6");
  return content::game_or_throw(content::load_pack_sources(sources, sim::builtin_registry()));
}

// The time is the match's alone: its inputs, its tick and its updates.
void LanesTick(benchmark::State& state) {
  constexpr int kTicksUntilAllHaveMet = 600;
  const auto game = crowded_lanes();
  MatchRig rig({}, game);
  std::vector<RigPlayer*> players;
  for (int number = 0; number < 10; ++number) {
    msg::Join join;
    join.set_player_id(std::to_string(number));
    join.set_server_aims(true);
    join.set_simulation_version(state.range(0) != 0 ? sim::kSimulationVersion : 0);
    players.push_back(&rig.join(join));
  }
  const auto play_tick = [&](int tick) {
    const auto start = std::chrono::steady_clock::now();
    for (RigPlayer* player : players) {
      const float forward = player->welcome.team() == 1 ? 1 : -1;
      msg::InputFrame frame;
      frame.set_move_x(tick < 170 ? forward : 0);
      frame.set_move_y(tick / 15 % 2 == 0 ? 0.5F : -0.5F);
      frame.mutable_aim()->set_yaw(forward > 0 ? 0 : 180);
      frame.mutable_aim()->set_pitch(-8);
      if (tick % 20 == 0)
        frame.add_commands()->mutable_activate()->set_ability(
            game->find_ability(tick % 200 == 0 ? "Nova" : "Shoot").value);
      rig.send(*player, frame);
    }
    rig.match.tick();
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
    for (RigPlayer* player : players) player->read(rig.match.current_tick());
    return spent.count();
  };
  int tick = 0;
  while (tick < kTicksUntilAllHaveMet) play_tick(tick++);
  for ([[maybe_unused]] auto iteration : state) state.SetIterationTime(play_tick(tick++));
  state.counters["entities_seen"] = static_cast<double>(players.front()->view.entities.size());
  if (!rig.reports.faults.empty() || rig.match.ended()) state.SkipWithError("the match went wrong");
}
BENCHMARK(LanesTick)
    ->ArgName("predicting")
    ->DenseRange(0, 1)
    ->Iterations(900)
    ->UseManualTime()
    ->Unit(benchmark::kMicrosecond);

}  // namespace

}  // namespace gasworks::test
