#include "loadtest/histogram.h"

#include <algorithm>

namespace gasworks::loadtest {

void Histogram::add(std::chrono::microseconds duration) {
  const auto bucket = static_cast<std::size_t>(std::clamp<std::int64_t>(
      std::chrono::round<std::chrono::milliseconds>(duration).count(), 0, 60'000));
  if (bucket >= by_millisecond_.size()) by_millisecond_.resize(bucket + 1);
  ++by_millisecond_[bucket];
  ++count_;
}

std::chrono::milliseconds Histogram::quantile(double share) const {
  std::uint64_t seen = 0;
  for (std::size_t bucket = 0; bucket < by_millisecond_.size(); ++bucket) {
    seen += by_millisecond_[bucket];
    if (seen > 0 && static_cast<double>(seen) >= share * static_cast<double>(count_)) {
      return std::chrono::milliseconds(bucket);
    }
  }
  return {};
}

}  // namespace gasworks::loadtest
