// What a game does with its SDK client, as numbers that a script can hold.
#pragma once

#include <cstddef>
#include <cstdint>

#include "client/cpp/client.h"

namespace gasworks::fuzz {

enum class Verb : std::uint8_t {
  kActivate,
  kPress,
  kRelease,
  kCancel,
  kConfirmTargeting,
  kCancelTargeting,
  kChooseTarget,
  kMove,
  kLeave,
};

// `ability` counts among those that the pawn has.
std::uint64_t action(Verb verb, std::size_t ability = 0);

// Aims at another entity, and acts. Every number means something.
void perform(client::Client& client, std::uint64_t action);

}  // namespace gasworks::fuzz
