// Durations, counted to a tenth of a millisecond, and from 100 ms to three significant figures.
#pragma once

#include <chrono>
#include <cstdint>
#include <vector>

namespace gasworks::loadtest {

using Milliseconds = std::chrono::duration<double, std::milli>;

class Histogram {
 public:
  void add(std::chrono::microseconds duration);

  std::uint64_t count() const { return count_; }
  // The least time that this share of the samples do not exceed. Zero if there are none.
  Milliseconds quantile(double share) const;

 private:
  std::vector<std::uint64_t> buckets_;
  std::uint64_t count_ = 0;
};

}  // namespace gasworks::loadtest
