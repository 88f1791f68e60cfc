// Times a rollback of 8 ticks where Google Benchmark is not to be had. Its standard input is a
// recording of examples/arena.
#include "tests/system/same_bits/rollback.h"

#include <chrono>

#include "tests/system/same_bits/recording.h"

int main() {
  using namespace gasworks;
  constexpr int kTicks = 8;
  constexpr int kRounds = 2000;
  client::Rollback rollback(test::content_of(test::read_standard_input()), kTicks);
  std::array<double, 21> microseconds{};
  for (double& mean : microseconds) {
    const auto start = std::chrono::steady_clock::now();
    for (int round = 0; round < kRounds; ++round) {
      if (rollback.run() != kTicks) test::require("the slice was unreadable, or no news");
    }
    mean = std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start)
               .count() /
           kRounds;
  }
  std::ranges::sort(microseconds);
  std::printf("%.1f microseconds for a rollback of %d ticks\n",
              microseconds[microseconds.size() / 2], kTicks);
}
