// How many bytes one client may be sent now: an allowance, which shrinks while its link is
// congested.
#pragma once

#include <cstddef>
#include <optional>

#include "sim/core/time.h"

namespace gasworks::match {

// Loss alone says little, as radio links lose packets however few are sent. So it backs off when a
// queue stands in the way, or when so much is lost that the link must be refusing it.
class SendBudget {
 public:
  SendBudget(std::size_t bytes_per_second, sim::Time now);

  // Returns whether it has just backed off. `loss` is the recent share.
  bool advance(sim::Time now, float loss);
  // For the next packet. 0 if it must wait.
  std::size_t room() const;
  void spend(std::size_t packet_bytes);
  void observe(sim::Duration round_trip, int received, int lost);

 private:
  // What has been seen since the rate was last reviewed.
  struct Period {
    sim::Time began{};
    double spent = 0;
    int received = 0;
    int lost = 0;
    std::optional<sim::Duration> quickest;
  };

  bool review(const Period& period, sim::Time now, float loss);

  double most_;
  double rate_;
  double credit_;
  sim::Time advanced_at_;
  Period period_;
  // The round trip with no queue, and the last period's.
  sim::Duration unqueued_ = sim::kLongestDuration;
  sim::Duration previous_{};
};

}  // namespace gasworks::match
