// What reading and writing Protocol Buffers' encoding have in common.
#pragma once

#include <cstdint>

namespace gasworks::wire {

enum class WireType : std::uint8_t { kVarint = 0, kFixed64 = 1, kDelimited = 2, kFixed32 = 5 };

constexpr std::uint32_t zigzag(std::int32_t value) {
  return (static_cast<std::uint32_t>(value) << 1U) ^ static_cast<std::uint32_t>(value >> 31);
}

constexpr std::int32_t unzigzag(std::uint32_t bits) {
  return static_cast<std::int32_t>((bits >> 1U) ^ (0U - (bits & 1U)));
}

}  // namespace gasworks::wire
