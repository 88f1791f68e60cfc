// Checks the fields of a message from the other side, and keeps the first problem.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "wire/problem.h"

namespace gasworks::wire {

// Text from the other side, made fit for one line of a log: short, and printable ASCII.
inline std::string in_quotes(std::string_view text) {
  constexpr std::size_t kLongest = 64;
  std::string line = "\"";
  for (const char c : text.substr(0, kLongest)) line += c >= ' ' && c <= '~' ? c : '?';
  return line + (text.size() > kLongest ? "...\"" : "\"");
}

class Checker {
 public:
  void fail(std::string_view field, std::string_view cause) {
    if (!problem_) problem_ = std::string(field).append(": ").append(cause);
  }

  // Returns 0 in place of a number that is not finite.
  template <class Real>
  Real finite(std::string_view field, Real value) {
    if (std::isfinite(value)) return value;
    fail(field, std::isnan(value) ? "is NaN" : "is infinite");
    return 0;
  }

  // Whether `id` is a position in a list of `count` things called `noun`.
  bool known(std::string_view field, std::string_view noun, std::uint32_t id, std::size_t count) {
    if (id < count) return true;
    fail(field, std::string("unknown ").append(noun) + " id " + std::to_string(id) +
                    "; the pack has " + std::to_string(count));
    return false;
  }

  bool at_most(std::string_view field, std::size_t count, std::size_t limit) {
    if (count <= limit) return true;
    fail(field, std::to_string(count) + " is more than the limit of " + std::to_string(limit));
    return false;
  }

  Problem take() { return std::move(problem_); }

 private:
  Problem problem_;
};

}  // namespace gasworks::wire
