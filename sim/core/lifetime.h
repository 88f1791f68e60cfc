// How long a player keeps an attribute, an inventory or an ability won in play (rule B16).
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace gasworks::sim {

// Shortest first.
enum class Lifetime : std::uint8_t { kLife, kMatch, kProfile };

inline constexpr std::array<std::string_view, 3> kLifetimeWords{"life", "match", "profile"};

}  // namespace gasworks::sim
