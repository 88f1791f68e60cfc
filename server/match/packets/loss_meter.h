// The share of the last hundred or so packets that did not arrive in time to be of use.
#pragma once

#include <algorithm>

namespace gasworks::match {

class LossMeter {
 public:
  void count(int received, int lost) {
    for (int i = 0; i < std::min(lost, kMemory); ++i) share_ += (1 - share_) / kMemory;
    for (int i = 0; i < received; ++i) share_ -= share_ / kMemory;
    if (share_ < kNegligible) share_ = 0;
  }

  float share() const { return share_; }

 private:
  static constexpr int kMemory = 100;
  static constexpr float kNegligible = 0.001F;

  float share_ = 0;
};

}  // namespace gasworks::match
