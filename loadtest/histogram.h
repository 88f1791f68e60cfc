// Durations, counted to the millisecond.
#pragma once

#include <chrono>
#include <cstdint>
#include <vector>

namespace gasworks::loadtest {

class Histogram {
 public:
  // Anything over a minute counts as a minute.
  void add(std::chrono::microseconds duration);

  std::uint64_t count() const { return count_; }
  // The least time that this share of the samples do not exceed. Zero if there are none.
  std::chrono::milliseconds quantile(double share) const;

 private:
  std::vector<std::uint64_t> by_millisecond_;
  std::uint64_t count_ = 0;
};

}  // namespace gasworks::loadtest
