#include "loadtest/report/histogram.h"

#include <algorithm>

namespace gasworks::loadtest {
namespace {

// The first thousand buckets are 0.1 ms wide. Each further 900 are ten times as wide as the last.
constexpr std::size_t kFinestBuckets = 1000;
constexpr std::size_t kBucketsPerDecade = 900;

std::size_t bucket_of(std::chrono::microseconds duration) {
  auto steps = static_cast<std::size_t>(std::max<std::int64_t>(duration.count(), 0) + 50) / 100;
  std::size_t decades = 0;
  for (; steps >= kFinestBuckets; steps /= 10) ++decades;
  return decades * kBucketsPerDecade + steps;
}

Milliseconds start_of(std::size_t bucket) {
  double width = 1;
  for (; bucket >= kFinestBuckets; bucket -= kBucketsPerDecade) width *= 10;
  return Milliseconds(static_cast<double>(bucket) * width / 10);
}

}  // namespace

void Histogram::add(std::chrono::microseconds duration) {
  const std::size_t bucket = bucket_of(duration);
  if (bucket >= buckets_.size()) buckets_.resize(bucket + 1);
  ++buckets_[bucket];
  ++count_;
}

Milliseconds Histogram::quantile(double share) const {
  std::uint64_t seen = 0;
  for (std::size_t bucket = 0; bucket < buckets_.size(); ++bucket) {
    seen += buckets_[bucket];
    if (seen > 0 && static_cast<double>(seen) >= share * static_cast<double>(count_)) {
      return start_of(bucket);
    }
  }
  return {};
}

}  // namespace gasworks::loadtest
