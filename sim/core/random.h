// Seeded numbers, the same on every platform.
#pragma once

#include <cstdint>

namespace gasworks::sim {

// In [0, 1).
constexpr double as_fraction(std::uint64_t bits) {
  return static_cast<double>(bits >> 11U) * 0x1p-53;
}

// One number gives away all the others, so what a player may not foresee comes from Luck.
struct RandomStream {
  std::uint64_t state = 0;

  std::uint64_t next();
  double next_fraction() { return as_fraction(next()); }
};

// A keyed one-way hash: a player who is sent the result learns nothing of `secret`.
std::uint64_t derive_seed(std::uint64_t secret, std::uint64_t purpose);

}  // namespace gasworks::sim
