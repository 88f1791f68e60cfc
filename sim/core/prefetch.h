// Asks for memory that will be wanted shortly. It changes no result.
#pragma once

#include <cstddef>

namespace gasworks::sim {

// How many actors ahead a pass over them all asks for their lists.
inline constexpr std::size_t kActorsAhead = 8;

// Thousands of actors' lists do not fit the processor's caches, and each is on a page of its own.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
  __builtin_prefetch(address);
#endif
}

}  // namespace gasworks::sim
