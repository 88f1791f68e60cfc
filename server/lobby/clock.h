// The clock that workers tick by.
#pragma once

#include <chrono>

namespace gasworks::lobby {

using Clock = std::chrono::steady_clock;

}  // namespace gasworks::lobby
