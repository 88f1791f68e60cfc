// Measures a leak that is inside a library, and so suppressed under LeakSanitizer.
#pragma once

#include <malloc.h>

#include <cstdint>
#include <functional>

namespace gasworks::store {

// In bytes, once the allocator's caches are full.
inline std::int64_t heap_growth_per_call(const std::function<void()>& call) {
  constexpr int kCalls = 20;
  const auto heap_after_calls = [&] {
    for (int i = 0; i < kCalls; ++i) call();
    return static_cast<std::int64_t>(::mallinfo2().uordblks);
  };
  const std::int64_t before = heap_after_calls();
  return (heap_after_calls() - before) / kCalls;
}

}  // namespace gasworks::store
