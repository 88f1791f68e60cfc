// Whether a client's memory grows as it plays. Run it from the source root.
#include <benchmark/benchmark.h>
#include <malloc.h>

#include <deque>

#include "client/cpp/client.h"
#include "content/load.h"
#include "sim/builtins/builtin_registry.h"
#include "tests/support/levels/test_levels.h"
#include "tests/support/match/local_match.h"

namespace gasworks::client {
namespace {

using namespace std::chrono_literals;

// It plays by datagram, over a poor network, at random and at its neighbours.
struct RestlessPlayer {
  explicit RestlessPlayer(test::LocalMatch& host) {
    client.emplace(host.connect(&line),
                   Options{.network = {.latency = 100ms, .jitter = 20ms, .loss = 0.05},
                           .clock = host.clock()});
  }

  void play_frame(sim::Dice& dice) {
    const State& state = client->state();
    if (dice.one_in(30)) client->set_move(dice.between(-1, 1), dice.between(-1, 1));
    if (!state.entities.empty())
      client->set_aim(aim_between(state.self.position, state.entities.front().position));
    for (const AbilitySpec& spec : state.abilities) {
      if (spec.inputs.empty() || !dice.one_in(100)) continue;
      const std::string& input = client->content().tags[spec.inputs.front()];
      dice.one_in(2) ? client->press(input) : client->release(input);
    }
    client->update();
  }

  // What its end gives back to the heap.
  double kilobytes() {
    const auto in_use = [] {
      return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd);
    };
    const double before = in_use();
    client.reset();
    return (before - in_use()) / 1000;
  }

  test::Line line{.has_datagrams = true};
  std::optional<Client> client;
};

std::shared_ptr<const sim::Game> endless_arena() {
  const sim::Registry registry = sim::builtin_registry();
  sim::Pack pack = content::game_or_throw(content::load_pack("examples/arena", registry))->pack();
  pack.match.score_limit = 0;
  pack.match.time_limit = {};
  return sim::Game::make(std::move(pack), registry).game;
}

// On a simulated clock, in the arena, where somebody comes and goes every ten seconds.
void ClientMemory(benchmark::State& bench) {
  while (bench.KeepRunning()) {
    test::LocalMatch host(endless_arena(), {.id = "long"});
    sim::Dice dice(1);
    std::deque<RestlessPlayer> players;
    RestlessPlayer& watched = players.emplace_back(host);
    players.emplace_back(host);
    const Duration start = host.now();
    for (Duration played{}; played < std::chrono::minutes(bench.range(0));
         played = host.now() - start) {
      if (played % 10s == 0s) players.emplace_back(host);
      if (played % 10s == 8s) players.back().client->leave();
      host.step();
      if (played % 16ms != 0s) continue;
      for (RestlessPlayer* player : {&watched, &players[1], &players.back()})
        player->play_frame(dice);
    }
    if (watched.client->status() != Status::kPlaying) return bench.SkipWithError("the match ended");
    bench.counters["corrections"] = static_cast<double>(watched.client->stats().corrections);
    bench.counters["kB"] = watched.kilobytes();
  }
}
BENCHMARK(ClientMemory)
    ->ArgName("minutes")
    ->Arg(1)
    ->Arg(10)
    ->Arg(30)
    ->Arg(60)
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

}  // namespace
}  // namespace gasworks::client
