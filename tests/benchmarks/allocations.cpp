#include "tests/benchmarks/allocations.h"

#include <cstdlib>
#include <new>

namespace {

// The replaced operator new can be told of nothing but a global.
thread_local std::uint64_t allocation_count = 0;

}  // namespace

[[gnu::noinline]] void* operator new(std::size_t size) {
  ++allocation_count;
  if (void* memory = std::malloc(size > 0 ? size : 1)) return memory;
  throw std::bad_alloc();
}

[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}

namespace gasworks::test {

std::uint64_t allocations_so_far() { return allocation_count; }

AllocationCounter::AllocationCounter(benchmark::State& state)
    : state_(state), at_start_(allocation_count) {}

AllocationCounter::~AllocationCounter() {
  const auto made = static_cast<double>(allocation_count - at_start_);
  state_.counters["allocations"] = benchmark::Counter(made, benchmark::Counter::kAvgIterations);
}

}  // namespace gasworks::test
