// Times one player's activations, from when each was scheduled to when its verdict was read.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "loadtest/report/tally.h"

namespace gasworks::loadtest {

class VerdictTimer {
 public:
  bool waiting() const { return !inputs_.empty(); }

  void start(std::uint64_t key, Duration scheduled_at) {
    constexpr std::size_t kMaxWaiting = 256;
    if (inputs_.size() < kMaxWaiting) inputs_.push_back({key, scheduled_at});
  }

  // Verdicts come in order, so earlier inputs, which only the client took for activations, get
  // none.
  void stop(std::uint64_t key, Duration now, Tally& tally) {
    const auto input = std::ranges::find(inputs_, key, &Input::key);
    if (input == inputs_.end()) return;
    tally.verdict_latency.add(now - input->scheduled_at);
    inputs_.erase(inputs_.begin(), input + 1);
  }

  // Counts those that are long overdue at their wait so far, or a stalled server would look fast.
  void give_up(Duration now, Duration patience, Tally& tally) {
    for (const Input& input : inputs_) {
      if (now - input.scheduled_at > patience) tally.verdict_latency.add(now - input.scheduled_at);
    }
    inputs_.clear();
  }

 private:
  struct Input {
    std::uint64_t key;
    Duration scheduled_at;
  };
  std::vector<Input> inputs_;
};

}  // namespace gasworks::loadtest
