// How an activation, an application or an active effect came out.
#pragma once

#include <cstdint>

namespace gasworks::sim {

// Refusals stand in the order in which they are checked.
enum class ActivationResult : std::uint8_t {
  kOk,
  kNotGranted,
  kSecurity,
  kInhibited,
  kOnCooldown,
  kCost,
  kBlockedByAbility,
  kBlockedTags,
  kMissingTags,
  kCondition,
  kAlreadyActive,
  // A chain of reactions was cut, or the actor runs too many abilities. A fault says which.
  kLimitReached,
  // Its net policy runs it on the other side only. No verdict is given.
  kRunsElsewhere,
};

enum class ActivationCause : std::uint8_t {
  // A request, a press or a release. It is a client's if a client controls the actor.
  kRequest,
  kInput,
  // A held or buffered input that tries again. Its refusals get no verdict.
  kRetry,
  // An event or a tag, or a passive's grant.
  kTrigger,
};

enum class ApplicationResult : std::uint8_t {
  kApplied,
  kImmune,
  kChanceFailed,
  kRequirementsUnmet,
  kMissingCallerValue,
  kOverflowed,
  // A chain of reactions was cut, or the target has too many effects. A fault says which.
  kLimitReached,
  // The target is a proxy (rule P2).
  kNotPredicted,
};

enum class RemovalCause : std::uint8_t { kExpired, kRemovedEarly };

}  // namespace gasworks::sim
