#pragma once

#include <cstdio>
#include <cstdlib>

namespace gasworks::sim {

#ifdef NDEBUG
inline constexpr bool kAssertions = false;
#else
/// For a check of several statements: `if constexpr (kAssertions)`.
inline constexpr bool kAssertions = true;
#endif

[[noreturn]] inline void fail_assertion(const char* condition, const char* file, int line) {
  static_cast<void>(std::fprintf(stderr, "%s:%d: assertion failed: %s\n", file, line, condition));
  std::abort();
}

}  // namespace gasworks::sim

/// Ends the process if Gasworks has broken an invariant of its own. It is never for what a pack, a
/// client or a file can get wrong. With NDEBUG the condition is compiled, but not evaluated.
#define GASWORKS_ASSERT(...)                      \
  (!::gasworks::sim::kAssertions || (__VA_ARGS__) \
       ? static_cast<void>(0)                     \
       : ::gasworks::sim::fail_assertion(#__VA_ARGS__, __FILE__, __LINE__))
