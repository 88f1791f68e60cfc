// Counts the program's allocations, for tests and benchmarks that claim to make none.
#pragma once

#include <cstdint>

namespace gasworks::test {

// By this thread.
std::uint64_t allocations_so_far();

}  // namespace gasworks::test
