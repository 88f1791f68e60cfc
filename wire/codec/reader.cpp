#include "wire/codec/reader.h"

#include "sim/core/assert.h"

namespace gasworks::wire {

void Reader::read(sim::Duration& time) {
  std::int64_t microseconds = 0;
  read(microseconds);
  // Within these bounds, sums and differences of a few times cannot overflow.
  constexpr std::int64_t kFurthest = sim::kNever.count() + 100 * sim::kLongestDuration.count();
  if (microseconds < -kFurthest || microseconds > kFurthest) fail("a time is out of range");
  time = sim::Duration{microseconds};
}

void Reader::read(std::string& text) {
  std::uint32_t size = 0;
  read(size);
  if (size > bytes_.size()) fail("it is cut short");
  text = bytes_.substr(0, size);
  bytes_.remove_prefix(text.size());
}

std::uint8_t Reader::read_choice(std::size_t count) {
  std::uint8_t index = 0;
  read(index);
  if (index < count) return index;
  fail("a choice is out of range");
  return 0;
}

float Reader::read_finite() {
  float value = 0;
  read(value);
  if (!std::isfinite(value)) fail("a point is not finite");
  return value;
}

void Reader::fail(std::string_view cause) {
  GASWORKS_ASSERT(!cause.empty());
  if (failed()) return;
  failure_ = cause;
  failed_at_ = size_ - bytes_.size();
  bytes_ = {};
}

const std::string& Reader::finish() {
  GASWORKS_ASSERT(depth_ == 0);
  if (!bytes_.empty()) fail("it has bytes left over");
  return failure_;
}

}  // namespace gasworks::wire
