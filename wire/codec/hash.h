// A quick 64-bit hash of bytes, the same on every platform.
#pragma once

#include <cstdint>
#include <cstring>
#include <string_view>

namespace gasworks::wire {

// Pass the last result as `hash` to go on over more bytes.
inline std::uint64_t hash_bytes(std::string_view bytes, std::uint64_t hash = 0) {
  const auto mix = [&hash](std::uint64_t word) {
    hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
    hash = (hash ^ hash >> 32U) * 0xD6E8FEB86659FD93U;
    hash ^= hash >> 32U;
  };
  mix(bytes.size() + 1);
  for (std::size_t offset = 0; offset < bytes.size(); offset += sizeof(std::uint64_t)) {
    const std::string_view part = bytes.substr(offset, sizeof(std::uint64_t));
    std::uint64_t word = 0;
    std::memcpy(&word, part.data(), part.size());
    mix(word);
  }
  return hash;
}

}  // namespace gasworks::wire
