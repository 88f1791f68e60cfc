#include "client/cpp/prediction/input_clock.h"

#include <algorithm>

namespace gasworks::client {
namespace {

// A frame this much slower than usual met a stall. Running that far ahead all the time would cost
// more than the correction does.
constexpr sim::Duration kWorstJitter{70'000};
// Kept in hand beyond the slowest frame seen.
constexpr sim::Duration kSpareTime{16'000};
// Until there are enough reports to show the jitter.
constexpr sim::Duration kStartingCaution{33'000};
constexpr sim::Duration kClockSnap{250'000};
// The server has lost time for good, so older reports no longer hold.
constexpr std::size_t kReportsThatShowALostBeat = 15;

}  // namespace

InputClock::InputClock(int tick_rate, sim::Duration sent, sim::Tick server_tick, sim::Duration now)
    : tick_rate_(tick_rate),
      offset_(sent - sim::time_of(server_tick, tick_rate) - kSpareTime - kStartingCaution),
      target_(offset_),
      advanced_at_(now) {}

sim::Tick InputClock::latest_due(sim::Duration now) const {
  const std::int64_t tick = (((now - offset_).count() + 1) * tick_rate_ - 1) / 1'000'000;
  return static_cast<sim::Tick>(std::clamp<std::int64_t>(tick, 0, UINT32_MAX));
}

void InputClock::report(sim::Duration due, sim::Tick server_tick) {
  const sim::Duration in_time = due - sim::time_of(server_tick, tick_rate_);
  reports_far_early_ = in_time > target_ + kClockSnap ? reports_far_early_ + 1 : 0;
  if (reports_far_early_ == kReportsThatShowALostBeat) report_count_ = 0;
  reports_[report_count_++ % kWindow] = in_time;

  const sim::Duration safe = safe_offset();
  // Reports come in whole ticks, so a gain of less than one may be no gain at all.
  const sim::Duration worthwhile =
      tick_length() + (report_count_ < kWindow / 2 ? kStartingCaution : sim::Duration{});
  if (safe < target_ || safe > target_ + worthwhile) target_ = safe;
}

sim::Duration InputClock::safe_offset() const {
  std::array<sim::Duration, kWindow> sorted = reports_;
  const auto count = static_cast<std::ptrdiff_t>(std::min(report_count_, kWindow));
  const auto median = sorted.begin() + count / 2;
  std::nth_element(sorted.begin(), median, sorted.begin() + count);
  const sim::Duration slowest = *std::min_element(sorted.begin(), median + 1);
  return std::max(slowest, *median - kWorstJitter) - kSpareTime;
}

void InputClock::advance(sim::Duration now) {
  const sim::Duration elapsed = now - advanced_at_;
  const sim::Duration error = target_ - offset_;
  advanced_at_ = now;
  // Being late costs corrections and being early only delay, so it hurries more than it dawdles.
  offset_ +=
      std::chrono::abs(error) > kClockSnap ? error : std::clamp(error, -elapsed / 5, elapsed / 20);
}

}  // namespace gasworks::client
