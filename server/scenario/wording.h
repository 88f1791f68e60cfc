// Numbers and names as a report shows them.
#pragma once

#include <array>
#include <charconv>
#include <string>
#include <string_view>

#include "sim/core/vector.h"

namespace gasworks::scenario {

// With the digits that a 32-bit float really has.
inline std::string short_number(double number) {
  std::array<char, 32> text{};
  const auto result = std::to_chars(text.data(), text.data() + text.size(), number + 0.0,
                                    std::chars_format::general, 7);
  return {text.data(), result.ptr};
}

inline std::string point_text(sim::Vec3 point) {
  return '[' + short_number(point.x) + ", " + short_number(point.y) + ", " + short_number(point.z) +
         ']';
}

// With a space for each control character, which a terminal would obey and XML forbids.
inline std::string one_line(std::string_view text) {
  std::string line(text);
  for (char& c : line) {
    if (static_cast<unsigned char>(c) < ' ' || c == '\x7F') c = ' ';
  }
  return line;
}

}  // namespace gasworks::scenario
