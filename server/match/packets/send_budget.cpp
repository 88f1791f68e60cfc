#include "server/match/packets/send_budget.h"

#include <algorithm>
#include <utility>

#include "wire/packets/route.h"

namespace gasworks::match {
namespace {

// IPv4's, UDP's and the seal's.
constexpr double kHeaderBytes = 48;
constexpr double kFullDatagramBytes = wire::kMaxPacketBytes + kHeaderBytes;
// With less room than this, it is better to wait than to send mostly headers.
constexpr double kLeastDatagramBytes = 256;

constexpr sim::Duration kReviewInterval{500'000};
constexpr sim::Duration kStandingQueue{80'000};
constexpr float kRefusingLoss = 0.2F;
constexpr double kBackOff = 0.7;
constexpr double kRecovery = 1.1;
// In bytes a second. The first keeps every update of a small match coming, however lossy the link.
constexpr double kLeastRateForLoss = 8000;
constexpr double kLeastRate = 2000;

}  // namespace

SendBudget::SendBudget(std::size_t bytes_per_second, sim::Time now)
    : most_(static_cast<double>(bytes_per_second)),
      rate_(most_),
      credit_(kFullDatagramBytes),
      advanced_at_(now),
      period_{.began = now} {}

bool SendBudget::advance(sim::Time now, float loss) {
  const double earned = rate_ * sim::to_seconds(now - std::exchange(advanced_at_, now));
  credit_ = std::min(credit_ + earned, 2 * kFullDatagramBytes);
  if (now - period_.began < kReviewInterval) return false;
  return review(std::exchange(period_, {.began = now}), now, loss);
}

bool SendBudget::review(const Period& period, sim::Time now, float loss) {
  if (!period.quickest) return false;
  const bool is_draining = *period.quickest < std::exchange(previous_, *period.quickest);
  // A delay that the least rate does not shorten is the route's own.
  if (*period.quickest < unqueued_ || (rate_ <= kLeastRate && !is_draining)) {
    unqueued_ = *period.quickest;
  }
  const bool has_queue = *period.quickest - unqueued_ > kStandingQueue;
  const bool is_losing = static_cast<float>(period.lost) >
                         kRefusingLoss * static_cast<float>(period.received + period.lost);

  if (!has_queue && !is_losing) rate_ = std::min(most_, rate_ * kRecovery);
  if (has_queue ? is_draining : !is_losing || loss <= kRefusingLoss) return false;
  const double used = period.spent / sim::to_seconds(now - period.began);
  const double least = has_queue ? kLeastRate : kLeastRateForLoss;
  const double lower = std::max(least, kBackOff * std::min(rate_, used));
  return lower < std::exchange(rate_, std::min(rate_, lower));
}

std::size_t SendBudget::room() const {
  if (credit_ < kLeastDatagramBytes) return 0;
  return static_cast<std::size_t>(std::min(credit_, kFullDatagramBytes) - kHeaderBytes);
}

void SendBudget::spend(std::size_t packet_bytes) {
  const double cost = static_cast<double>(packet_bytes) + kHeaderBytes;
  period_.spent += cost;
  credit_ = std::max(credit_ - cost, -kFullDatagramBytes);
}

void SendBudget::observe(sim::Duration round_trip, int received, int lost) {
  period_.quickest = std::min(round_trip, period_.quickest.value_or(round_trip));
  period_.received += received;
  period_.lost += lost;
}

}  // namespace gasworks::match
