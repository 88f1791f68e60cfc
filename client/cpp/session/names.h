// Comparing a pack's names, which is done without regard to case (rule G1).
#pragma once

#include <algorithm>
#include <string_view>

namespace gasworks::client {

inline bool same_name(std::string_view a, std::string_view b) {
  const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
  return a.size() == b.size() && std::ranges::equal(a, b, {}, lower, lower);
}

// Whether `held` is the tag `wanted`, or one of its children.
inline bool matches_tag(std::string_view held, std::string_view wanted) {
  return same_name(held.substr(0, wanted.size()), wanted) &&
         (held.size() == wanted.size() || held[wanted.size()] == '.');
}

}  // namespace gasworks::client
