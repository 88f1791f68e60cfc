#pragma once

#include <algorithm>
#include <cmath>

#include "client/cpp/types.h"

namespace gasworks::client {

// The time since a client was made. It stands at zero until the first update, which says whose
// clock it follows, so that a client which is fed its time never reads the system's.
class GameClock {
 public:
  Duration now() const { return follows_system_ ? steady_time() - origin_ : told_; }

  void follow_system() {
    if (!follows_system_) origin_ = steady_time() - told_;
    follows_system_ = true;
  }

  void tell(double seconds) {
    if (follows_system_ || !(std::abs(seconds) < kLongestSeconds)) return;
    const Duration time{std::llround(seconds * 1e6)};
    if (!has_been_told_) origin_ = time;
    has_been_told_ = true;
    told_ = std::max(told_, time - origin_);
  }

 private:
  // Of any calendar.
  static constexpr double kLongestSeconds = 1e12;

  bool follows_system_ = false;
  bool has_been_told_ = false;
  Duration origin_{};
  Duration told_{};
};

}  // namespace gasworks::client
