// The cost of a match without its network: inputs, simulation and replication.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <optional>
#include <vector>

#include "tests/benchmarks/allocations.h"
#include "tests/support/match/brawl.h"

namespace gasworks::test {
namespace {

constexpr std::size_t kBrawlWarmUpTicks = 300;
constexpr std::size_t kLongestBrawlTicks = 1800;

std::vector<BrawlTick> brawl_script(const BrawlOptions& options) {
  std::vector<BrawlTick> script;
  for (Brawl brawl(options); script.size() < kLongestBrawlTicks && !brawl.ended();) {
    brawl.play(script.emplace_back(brawl.choose_requests()));
  }
  script.pop_back();  // The end of a match is no steady tick.
  return script;
}

// An iteration is one tick.
void MatchTick(benchmark::State& state) {
  const BrawlOptions options{static_cast<int>(state.range(0)), state.range(1) != 0};
  const std::vector<BrawlTick> script = brawl_script(options);
  // A crowd reaches the score limit within seconds.
  const std::size_t warm_up = std::min(kBrawlWarmUpTicks, script.size() / 2);
  std::optional<Brawl> brawl;
  std::size_t tick = script.size();
  std::uint64_t allocations = 0;

  for ([[maybe_unused]] auto iteration : state) {
    if (!brawl || tick == script.size()) {
      state.PauseTiming();
      brawl.emplace(options);
      for (tick = 0; tick < warm_up; ++tick) brawl->play(script[tick]);
      brawl->take_bytes_per_player_tick();
      state.ResumeTiming();
    }
    const std::uint64_t before = allocations_so_far();
    brawl->play(script[tick++]);
    allocations += allocations_so_far() - before;
  }

  using Counter = benchmark::Counter;
  state.counters["player_tick"] =
      Counter(options.players, Counter::kIsIterationInvariantRate | Counter::kInvert);
  state.counters["allocations"] =
      Counter(static_cast<double>(allocations), Counter::kAvgIterations);
  if (brawl) state.counters["bytes_per_update"] = brawl->take_bytes_per_player_tick();
}
BENCHMARK(MatchTick)
    ->ArgNames({"players", "predicting"})
    ->ArgsProduct({{10, 100}, {0, 1}})
    ->Iterations(kLongestBrawlTicks - kBrawlWarmUpTicks - 1)
    ->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace gasworks::test
