// Counts the program's allocations, for benchmarks that claim to make none.
#pragma once

#include <benchmark/benchmark.h>

#include <cstdint>

namespace gasworks::test {

// Reports the allocations made while it lives, per iteration. Make it just before the loop.
class AllocationCounter {
 public:
  explicit AllocationCounter(benchmark::State& state);
  AllocationCounter(const AllocationCounter&) = delete;
  AllocationCounter& operator=(const AllocationCounter&) = delete;
  ~AllocationCounter();

 private:
  benchmark::State& state_;
  std::uint64_t at_start_;
};

std::uint64_t allocations_so_far();

}  // namespace gasworks::test
