// The protocol's reasons as the SDK spells them.
#pragma once

#include <string>
#include <string_view>

namespace gasworks::client {

// "too_slow" from CLOSE_REASON_TOO_SLOW. A newer server's value has no name here, and is "unknown".
inline std::string reason_in(std::string_view constant, std::string_view prefix) {
  if (!constant.starts_with(prefix)) return "unknown";
  std::string word(constant.substr(prefix.size()));
  for (char& c : word) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return word;
}

}  // namespace gasworks::client
