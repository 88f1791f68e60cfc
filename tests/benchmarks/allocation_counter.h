// Puts a benchmark's allocations among its counters.
#pragma once

#include <benchmark/benchmark.h>

#include <cstdint>

#include "tests/support/allocations/allocations.h"

namespace gasworks::test {

// Reports the allocations made while it lives, per iteration. Make it just before the loop.
class AllocationCounter {
 public:
  explicit AllocationCounter(benchmark::State& state) : state_(state) {}
  AllocationCounter(const AllocationCounter&) = delete;
  AllocationCounter& operator=(const AllocationCounter&) = delete;
  ~AllocationCounter() {
    const auto made = static_cast<double>(allocations_so_far() - at_start_);
    state_.counters["allocations"] = benchmark::Counter(made, benchmark::Counter::kAvgIterations);
  }

 private:
  benchmark::State& state_;
  std::uint64_t at_start_ = allocations_so_far();
};

}  // namespace gasworks::test
