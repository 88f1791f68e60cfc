// How reading from the network fails.
#pragma once

#include <optional>
#include <string>

namespace gasworks::wire {

// One line that names the place and the cause, or nothing if all was well.
using Problem = std::optional<std::string>;

}  // namespace gasworks::wire
