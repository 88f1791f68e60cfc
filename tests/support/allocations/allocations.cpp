#include "tests/support/allocations/allocations.h"

#include <cstdlib>
#include <new>

namespace {

// The replaced operator new can be told of nothing but a global.
thread_local std::uint64_t allocation_count = 0;

}  // namespace

[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  ++allocation_count;
  return std::malloc(size > 0 ? size : 1);
}

[[gnu::noinline]] void* operator new(std::size_t size) {
  if (void* memory = operator new(size, std::nothrow)) return memory;
  throw std::bad_alloc();
}

[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}

namespace gasworks::test {

std::uint64_t allocations_so_far() { return allocation_count; }

}  // namespace gasworks::test
