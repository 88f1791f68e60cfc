// A quick 64-bit hash of bytes, the same on every platform.
#pragma once

// As a header alone, so that a game links nothing more.
#define XXH_INLINE_ALL
#include <xxhash.h>

#include <cstdint>
#include <string_view>

namespace gasworks::wire {

// Pass the last result as `hash` to go on over more bytes.
inline std::uint64_t hash_bytes(std::string_view bytes, std::uint64_t hash = 0) {
  return XXH64(bytes.data(), bytes.size(), hash);
}

}  // namespace gasworks::wire
