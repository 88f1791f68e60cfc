// How the cost of a tick grows with the effects on an actor, and with a crowd of hunters.
#include <benchmark/benchmark.h>

#include "tests/benchmarks/allocation_counter.h"
#include "tests/support/workloads/workloads.h"

namespace gasworks::test {
namespace {

// `counted_us` is what the tick's budget takes it to cost.
void time_ticks(benchmark::State& state, sim::Simulation sim) {
  play_ticks(sim, 30);
  const sim::Work before = sim.work.spent();
  {
    const AllocationCounter allocations(state);
    for ([[maybe_unused]] auto iteration : state) play_ticks(sim, 1);
  }
  state.counters["counted_us"] = {static_cast<double>(sim.work.spent() - before) / 1000,
                                  benchmark::Counter::kAvgIterations};
}

void EffectsTick(benchmark::State& state, const EffectLoad& load) {
  time_ticks(state, actor_with_effects(load, static_cast<int>(state.range())));
}

void of_effects(benchmark::internal::Benchmark* family) {
  family->Arg(100)->Arg(1000)->Unit(benchmark::kMicrosecond);
}

BENCHMARK_CAPTURE(EffectsTick, reading_target, kReadingTarget)->Apply(of_effects);
BENCHMARK_CAPTURE(EffectsTick, staggered, kStaggered)->Apply(of_effects);
BENCHMARK_CAPTURE(EffectsTick, reading_source, kReadingSource)->Apply(of_effects);
BENCHMARK_CAPTURE(EffectsTick, in_one_group, kInOneGroup)->Apply(of_effects);
BENCHMARK_CAPTURE(EffectsTick, share_of_base, kShareOfBase)->Apply(of_effects);
BENCHMARK_CAPTURE(EffectsTick, constant, kConstant)->Apply(of_effects);
BENCHMARK_CAPTURE(EffectsTick, moving_a_bound, kMovingABound)->Apply(of_effects);

void HuntersTick(benchmark::State& state, const char* targeting, Hunt::Sides sides,
                 int arrival_ticks = 1) {
  time_ticks(state,
             crowd_of_hunters({targeting, sides, arrival_ticks}, static_cast<int>(state.range())));
}

// The same ten seconds for each size, as the crowd changes its shape.
void of_hunters(benchmark::internal::Benchmark* family) {
  family->ArgName("hunters")->Arg(400)->Arg(4000)->Iterations(300)->Unit(benchmark::kMicrosecond);
}

using enum Hunt::Sides;
BENCHMARK_CAPTURE(HuntersTick, sphere_two_teams, kNearest, kTwoTeams)->Apply(of_hunters);
BENCHMARK_CAPTURE(HuntersTick, sphere_staggered, kNearest, kTwoTeams, 6)->Apply(of_hunters);
BENCHMARK_CAPTURE(HuntersTick, sphere_one_team, kNearest, kOneTeam)->Apply(of_hunters);
BENCHMARK_CAPTURE(HuntersTick, sphere_against_one, kNearest, kAllAgainstOne)->Apply(of_hunters);
BENCHMARK_CAPTURE(HuntersTick, sphere_no_teams, kNearest, kNoTeams)->Apply(of_hunters);
BENCHMARK_CAPTURE(HuntersTick, actor_two_teams, kAimedAt, kTwoTeams)->Apply(of_hunters);
BENCHMARK_CAPTURE(HuntersTick, actor_one_team, kAimedAt, kOneTeam)->Apply(of_hunters);
BENCHMARK_CAPTURE(HuntersTick, actor_against_one, kAimedAt, kAllAgainstOne)->Apply(of_hunters);
BENCHMARK_CAPTURE(HuntersTick, actor_no_teams, kAimedAt, kNoTeams)->Apply(of_hunters);

}  // namespace
}  // namespace gasworks::test
