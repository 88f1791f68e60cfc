// How much of something a whole pack may have, however few words ask for it.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include "content/diagnostics/diagnostics.h"

namespace gasworks::content {

// Ends the load, as going on is what would take the time or the memory.
class PackTooLarge : public std::runtime_error {
 public:
  PackTooLarge(Location place, const std::string& message)
      : std::runtime_error(message), location(std::move(place)) {}

  Location location;
};

class Allowance {
 public:
  // `what` is for the message: "steps".
  Allowance(std::size_t limit, std::string_view what) : limit_(limit), what_(what) {}

  // Call it before doing what it pays for. Throws PackTooLarge, and from then on always does.
  void spend(std::size_t amount, const Location& location) {
    spent_ += amount;
    if (spent_ <= limit_) return;
    throw PackTooLarge(location, "here the pack goes past its limit of " + std::to_string(limit_) +
                                     ' ' + std::string(what_));
  }

 private:
  std::size_t limit_;
  std::string_view what_;
  std::size_t spent_ = 0;
};

}  // namespace gasworks::content
