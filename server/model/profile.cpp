// The clock and the name comparison that profiles use.
#include "server/model/profile.h"

#include <algorithm>

namespace gasworks::store {

WallTime wall_time_now() {
  return std::chrono::time_point_cast<WallTime::duration>(std::chrono::system_clock::now());
}

bool same_name(std::string_view a, std::string_view b) {
  const auto fold = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
  return std::ranges::equal(a, b, {}, fold, fold);
}

}  // namespace gasworks::store
