// Slots for plain values: flags, numbers, times, vectors and words from a fixed list.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "content/slots/slot.h"

namespace gasworks::content {

inline constexpr Bounds kNotNegative{.min = 0};
inline constexpr Bounds kPositive{.min = 0.001};
inline constexpr Bounds kLevelCoordinates{-sim::kMaxLevelCoordinate, sim::kMaxLevelCoordinate};

Slot as_flag(bool& value);
Slot as_number(double& value, Bounds bounds = {});
Slot as_number(float& value, Bounds bounds = {});
Slot as_whole_number(std::int32_t& value, Bounds bounds = {});
Slot as_team(sim::Team& value);
Slot as_seconds(sim::Duration& value, double least = 0);
Slot as_vector(sim::Vec3& value, Bounds bounds = {});

// Calls use(text, node, draft) with a scalar. `what` is for the error: "a file's path".
Slot as_text(std::string_view what, std::function<void(std::string_view, const Node&, Draft&)> use);

// Stores `first` plus the word's index.
Slot as_choice_index(std::uint8_t& index, std::vector<std::string_view> words,
                     std::uint8_t first = 0);

// `words` name the enum's values in order, from `first` on.
template <class Enum>
Slot as_choice(Enum& value, std::vector<std::string_view> words, Enum first = {}) {
  static_assert(sizeof(Enum) == 1);
  return as_choice_index(reinterpret_cast<std::uint8_t&>(value), std::move(words),
                         static_cast<std::uint8_t>(first));
}

inline Slot as_lifetime(sim::Lifetime& value) {
  return as_choice(value, {sim::kLifetimeWords.begin(), sim::kLifetimeWords.end()});
}

// The key `survives_respawn`, of which false says more than silence (rule B17).
inline Slot as_survival(sim::RespawnPolicy& policy) {
  return as_new<bool>(as_flag, [&policy](bool survives, const Node&, Draft&) {
    policy = survives ? sim::RespawnPolicy::kKeep : sim::RespawnPolicy::kRemove;
  });
}

}  // namespace gasworks::content
