// The size of everything that the store accepts. Text must also be UTF-8 without NUL.
#pragma once

#include <cstddef>

namespace gasworks::store {

inline constexpr std::size_t kMaxPlayerIdBytes = 128;
inline constexpr std::size_t kMaxNameBytes = 256;  // Abilities, tags, items, attributes, effects.
inline constexpr std::size_t kMaxAuthorBytes = 256;
inline constexpr std::size_t kMaxIdempotencyKeyBytes = 128;
inline constexpr int kMaxLevel = 1'000'000;

// For one player.
inline constexpr std::size_t kMaxGrants = 1024;
inline constexpr std::size_t kMaxAttributes = 1024;
inline constexpr std::size_t kMaxCooldowns = 1024;
inline constexpr std::size_t kMaxUnwrittenChanges = 1024;  // Of grants made in play.
inline constexpr int kMaxSlots = 256;
inline constexpr std::size_t kMaxItemAttributes = 64;

inline constexpr int kMaxAuditPage = 1000;
inline constexpr int kMaxResultPage = 1000;
// A page ends with the result that passes this, which keeps it under gRPC's 4 MB.
inline constexpr int kResultPageBytes = 1'000'000;

}  // namespace gasworks::store
