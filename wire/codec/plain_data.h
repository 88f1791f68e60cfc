// The shapes that the simulation's data comes in. Any struct made of these is written and read
// field by field, so a new field needs no code here and cannot be forgotten.
#pragma once

#include <array>
#include <bit>
#include <boost/pfr/core.hpp>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "sim/core/ids.h"
#include "sim/core/time.h"
#include "sim/core/vector.h"

namespace gasworks::wire {

static_assert(std::endian::native == std::endian::little, "numbers are copied as they lie");

template <class T>
inline constexpr bool kIsId = false;
template <class Definition, class Integer>
inline constexpr bool kIsId<sim::Id<Definition, Integer>> = true;

template <class T>
inline constexpr bool kIsArray = false;
template <class Element, std::size_t Size>
inline constexpr bool kIsArray<std::array<Element, Size>> = true;

template <class T>
concept Scalar = std::is_arithmetic_v<T> || std::is_enum_v<T>;

template <class T>
concept Vector = std::is_same_v<T, sim::Vec2> || std::is_same_v<T, sim::Vec3>;

template <class T>
concept Growable = requires(T list) {
  list.emplace_back();
};

template <class T>
concept Record = std::is_aggregate_v<T> && !kIsId<T> && !kIsArray<T>;

// Compilers spell a value that has a name as that name, and any other as a cast.
template <auto Value>
constexpr bool is_enumerator() {
#ifdef _MSC_VER
  const std::string_view signature = __FUNCSIG__;
  return signature.find(")0x") == std::string_view::npos;
#else
  const std::string_view signature = __PRETTY_FUNCTION__;
  return signature[signature.rfind("= ") + 2] != '(';
#endif
}

// For an enum numbered from 0 with no gaps.
template <class Enum, std::uint8_t From = 0>
constexpr std::size_t enumerator_count() {
  if constexpr (is_enumerator<static_cast<Enum>(From)>()) {
    return enumerator_count<Enum, From + 1>();
  } else {
    return From;
  }
}

}  // namespace gasworks::wire
