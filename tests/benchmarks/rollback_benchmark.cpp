// Run it from the source root.
#include <benchmark/benchmark.h>

#include "content/load.h"
#include "sim/builtins/builtin_registry.h"
#include "tests/system/same_bits/rollback.h"

namespace gasworks::client {
namespace {

void rollback(benchmark::State& bench) {
  const auto game =
      content::game_or_throw(content::load_pack("examples/arena", sim::builtin_registry()));
  const auto ticks = static_cast<int>(bench.range(0));
  Rollback rig({game, game->pack().match.level}, ticks);
  while (bench.KeepRunning()) {
    if (rig.run() != ticks) return bench.SkipWithError("the slice was unreadable, or no news");
  }
}
BENCHMARK(rollback)->Arg(8)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace gasworks::client
