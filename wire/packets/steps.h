// Update.steps: changes of pose, each in as few bytes as it needs.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "wire/pose.h"

namespace gasworks::wire {

struct Step {
  std::uint32_t entity = 0;
  Pose change;
};

// Appends nothing if the change is too large for any layout.
void append_step(std::string& out, const Step& step);
// Takes the first off `steps`. Nothing if that is cut short.
std::optional<Step> take_step(std::string_view& steps);

}  // namespace gasworks::wire
