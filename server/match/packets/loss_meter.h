// The share of the last hundred or so packets that did not arrive.
#pragma once

#include <algorithm>
#include <cstdint>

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

// Which of the latest numbered packets have come. One is lost only when it is too late to have been
// merely overtaken.
class Arrivals {
 public:
  struct Settled {
    int received = 0;
    int lost = 0;
  };

  bool is_newest(std::uint32_t number) const { return number > newest_; }

  Settled note(std::uint32_t number) {
    Settled settled;
    if (!is_newest(number)) {
      if (newest_ - number < kOpen) come_ |= 1U << (newest_ - number);
      return settled;
    }
    for (std::uint32_t step = std::min(number - newest_, kOpen); step > 0; --step, come_ <<= 1U) {
      ++((come_ >> (kOpen - 1) & 1U) != 0 ? settled.received : settled.lost);
    }
    come_ |= 1U;
    newest_ = number;
    return settled;
  }

  // An outage is no measure of the loss that follows it.
  void restart_at(std::uint32_t number) {
    newest_ = number;
    come_ = ~0U;
  }

 private:
  static constexpr std::uint32_t kOpen = 8;

  std::uint32_t newest_ = 0;
  // Bit n: the one n before the newest.
  std::uint32_t come_ = ~0U;
};

}  // namespace gasworks::match
