// Random streams that are plain data (rule T4).
#pragma once

#include <cstdint>

namespace gasworks::sim {

struct RandomStream {
  std::uint64_t state = 0;

  std::uint64_t next();
  // In [0, 1).
  double next_fraction();
};

// A keyed one-way hash: a player who is sent the result learns nothing of `secret`.
std::uint64_t derive_seed(std::uint64_t secret, std::uint64_t purpose);

}  // namespace gasworks::sim
