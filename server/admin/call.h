// What the function that serves an admin call is given, and how it checks and waits.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <functional>
#include <future>
#include <string>

#include "server/admin/backend.h"
#include "server/admin/client/failure.h"

namespace gasworks::admin {

inline constexpr int kDefaultPageSize = 100;
inline constexpr int kMaxPageSize = 1000;
inline constexpr std::chrono::milliseconds kCallPoll{20};

struct Call {
  const Backend& backend;
  std::string peer;
  std::function<bool()> is_cancelled;
};

// The work may outlive a call that is cancelled, so it must own whatever it uses.
template <typename T>
T await(const Call& call, std::future<T> outcome) {
  while (outcome.wait_for(kCallPoll) != std::future_status::ready) {
    if (call.is_cancelled()) throw Failure(grpc::CANCELLED, "the call was cancelled");
  }
  return outcome.get();
}

inline void require(bool condition, const std::string& complaint) {
  if (!condition) throw Failure(grpc::INVALID_ARGUMENT, complaint);
}

inline void require_text(const std::string& field, const std::string& text, std::size_t limit) {
  require(!text.empty(), field + " is empty");
  require(text.size() <= limit, field + " is longer than " + std::to_string(limit) + " bytes");
}

inline int page_size(int asked) {
  require(asked >= 0, "page_size is negative");
  return asked == 0 ? kDefaultPageSize : std::min(asked, kMaxPageSize);
}

}  // namespace gasworks::admin
