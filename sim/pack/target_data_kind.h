// What a targeting can give (rule D1).
#pragma once

#include <cstdint>

namespace gasworks::sim {

enum class TargetDataKind : std::uint8_t {
  kNone,
  kHits,
  kActors,
  kLocation,
  kEnum,
  kItemSwitch,
  kStruct,
};

constexpr bool lists_actors(TargetDataKind kind) {
  return kind == TargetDataKind::kHits || kind == TargetDataKind::kActors;
}

}  // namespace gasworks::sim
