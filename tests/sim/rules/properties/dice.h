// Seeded choices, the same on every platform.
#pragma once

#include <initializer_list>
#include <string>

#include "sim/core/random.h"

namespace gasworks::test {

class Dice {
 public:
  explicit Dice(std::uint64_t seed) : stream_{seed} {}

  int below(int bound) { return static_cast<int>(stream_.next() % bound); }
  bool percent(int chance) { return below(100) < chance; }
  std::string pick(std::initializer_list<const char*> words) {
    return words.begin()[below(static_cast<int>(words.size()))];
  }

 private:
  sim::RandomStream stream_;
};

}  // namespace gasworks::test
