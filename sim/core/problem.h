#pragma once

#include <optional>
#include <string>

namespace gasworks::sim {

// One line that names the place and the cause, or nothing if all was well. The core has no
// exceptions.
using Problem = std::optional<std::string>;

}  // namespace gasworks::sim
