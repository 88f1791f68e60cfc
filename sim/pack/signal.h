// What wakes a task.
#pragma once

#include <cstdint>

#include "sim/core/ids.h"

namespace gasworks::sim {

struct EventPayload;
struct TargetData;

// Why a task is resumed. The first four reach a task whether or not it listens for them.
enum class SignalKind : std::uint8_t {
  kTimer,
  // Another montage or root motion has taken its place.
  kInterrupted,
  // The ability is being cancelled. kStopped follows.
  kCancelled,
  // The ability is ending: undo what the task holds, and run nothing.
  kStopped,
  kEvent,
  kPress,
  kRelease,
  kConfirmInput,
  kCancelInput,
  kTargetData,
  kTagAdded,
  kTagRemoved,
  // An attribute, or anything else but a tag that a condition can read.
  kAttributeChanged,
};

using SignalMask = std::uint16_t;

template <class... Kinds>
constexpr SignalMask signals(Kinds... kinds) {
  return static_cast<SignalMask>((0U | ... | (1U << static_cast<unsigned>(kinds))));
}

struct Signal {
  SignalKind kind = SignalKind::kTimer;
  // For kTagAdded and kTagRemoved.
  TagId tag;
  // For kEvent. The data may be null.
  const EventPayload* event = nullptr;
  const TargetData* data = nullptr;
};

}  // namespace gasworks::sim
