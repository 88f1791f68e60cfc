// A bot's own random numbers, the same for a seed on every platform.
#pragma once

#include <cstddef>
#include <cstdint>
#include <random>

#include "client/cpp/types.h"

namespace gasworks::loadtest {

class Dice {
 public:
  explicit Dice(std::uint64_t seed)
      : engine_(static_cast<std::uint32_t>(seed * 0x9E37'79B9'7F4A'7C15 >> 33U)) {}

  float between(float least, float most) {
    return least + (most - least) * static_cast<float>(engine_() % 1'000'000) / 1e6F;
  }
  bool chance(float probability) { return between(0, 1) < probability; }
  std::size_t index(std::size_t count) { return engine_() / 16 % count; }
  client::Duration seconds(float least, float most) {
    return client::Duration{static_cast<std::int64_t>(between(least, most) * 1e6F)};
  }

 private:
  std::minstd_rand engine_;
};

}  // namespace gasworks::loadtest
