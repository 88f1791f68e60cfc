// Lets something be reported at most once in a while, and counts the times that it was not.
#pragma once

#include <optional>
#include <utility>

#include "sim/core/time.h"

namespace gasworks::match {

class Throttle {
 public:
  // If it may be reported now, how many were held back before it.
  std::optional<int> admit(sim::Time now, sim::Duration interval) {
    if (now < next_) {
      ++held_back_;
      return std::nullopt;
    }
    next_ = now + interval;
    return std::exchange(held_back_, 0);
  }

 private:
  sim::Time next_{};
  int held_back_ = 0;
};

}  // namespace gasworks::match
