// The SDK's values as the ABI holds them.
#pragma once

#include <optional>
#include <string>
#include <type_traits>

#include "client/c/gasworks.h"
#include "client/cpp/types.h"

namespace gasworks::client {

inline double seconds_of(Duration duration) {
  return std::chrono::duration<double>(duration).count();
}

template <class Number>
auto abi_value(Number number) {
  if constexpr (std::is_enum_v<Number> || std::is_same_v<Number, bool>) {
    return static_cast<int32_t>(number);
  } else {
    return number;
  }
}
inline float abi_value(Duration duration) { return static_cast<float>(seconds_of(duration)); }
inline float abi_value(std::optional<Duration> span) { return span ? abi_value(*span) : -1; }
inline const char* abi_value(const std::string& text) { return text.c_str(); }
inline gasworks_vector abi_value(Vector vector) { return {vector.x, vector.y, vector.z}; }
inline gasworks_aim abi_value(Aim aim) { return {aim.yaw, aim.pitch}; }

}  // namespace gasworks::client
