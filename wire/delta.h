// The change from one encoded slice to the next, to the byte.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "wire/problem.h"

namespace gasworks::wire {

inline constexpr std::size_t kMaxSliceSections = 256;
inline constexpr std::size_t kMaxSliceBytes = std::size_t{8} << 20U;

// An encoded slice. Each of its lists is a section of its own, so that when one grows, the bytes
// of the others stay where they were.
struct SliceImage {
  std::vector<std::string> sections;

  friend bool operator==(const SliceImage&, const SliceImage&) = default;
};

// Replaces `delta` with what turns `from` into `to`: nothing if they are equal. `from` is empty or
// has as many sections as `to`.
void make_delta(const SliceImage& from, const SliceImage& to, std::string& delta);

// After a problem, `image` is of no further use.
[[nodiscard]] Problem apply_delta(SliceImage& image, std::string_view delta);

}  // namespace gasworks::wire
