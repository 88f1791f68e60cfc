// The change from one encoded slice to the next, to the byte.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "wire/problem.h"

namespace gasworks::wire {

inline constexpr std::size_t kMaxSliceBytes = std::size_t{8} << 20U;

// An encoded slice.
struct SliceImage {
  // Where an element of a list begins, or a list ends. By these, make_delta finds what has only
  // moved because something before it came or went. They are hints: no choice of them makes it
  // wrong.
  struct Landmark {
    std::uint32_t offset = 0;
    std::uint16_t list = 0;
    // The same from tick to tick for one element, and seldom for two. 0 for the end.
    std::uint16_t element = 0;
  };

  void reserve(std::size_t size) {
    bytes.reserve(size);
    landmarks.reserve(size / 64);
  }

  friend bool operator==(const SliceImage& a, const SliceImage& b) { return a.bytes == b.bytes; }

  std::string bytes;
  std::vector<Landmark> landmarks;  // In order of offset, and so of list.
};

// Replaces `delta` with what turns `from` into `to`: nothing if they are equal.
void make_delta(const SliceImage& from, const SliceImage& to, std::string& delta);

// Leaves `image` with no landmarks. After a problem, it is of no further use.
[[nodiscard]] Problem apply_delta(SliceImage& image, std::string_view delta);

}  // namespace gasworks::wire
