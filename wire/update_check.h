// Whether an update from a server is safe to apply and to show.
#pragma once

#include <cstddef>

#include "wire/problem.h"
#include "wire/world_view.h"

namespace gasworks::wire {

// The most entities, players or effects that a view holds, so that its memory is bounded.
inline constexpr std::size_t kMaxViewEntries = 1U << 18U;

[[nodiscard]] Problem check_update(const WorldView& view, const msg::Update& update,
                                   const msg::Content& content);

}  // namespace gasworks::wire
