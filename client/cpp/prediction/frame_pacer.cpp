#include "client/cpp/prediction/frame_pacer.h"

namespace gasworks::client {
namespace {

// Past this, frames have stopped coming, and the newest one says no more about the clock.
constexpr int kMostReportsOfOneFrame = 3;

}  // namespace

FramePacer::FramePacer(int tick_rate, sim::Tick horizon)
    : tick_rate_(tick_rate), horizon_(horizon), sent_(horizon * std::size_t{2}) {}

void FramePacer::on_update(sim::Tick tick, std::optional<sim::Tick> received, sim::Duration now) {
  server_tick_ = tick;
  // A second of them is more than a stall leaves queued: the server is there, and has lost time.
  updates_while_frozen_ = frozen_ ? updates_while_frozen_ + 1 : 0;
  if (updates_while_frozen_ > tick_rate_) {
    clock_.reset();
    frozen_ = false;
  }
  if (!received) return;

  updates_without_frame_ = *received == received_ ? updates_without_frame_ + 1 : 0;
  received_ = *received;
  const Sent& frame = sent_[received_ % sent_.size()];
  if (probe_ && received_ >= probe_->tick) {
    clock_.emplace(tick_rate_, probe_->due, tick, now);
    probe_.reset();
  } else if (clock_ && frame.tick == received_ && updates_without_frame_ < kMostReportsOfOneFrame) {
    clock_->report(frame.due, tick);
  }
}

std::optional<sim::Tick> FramePacer::take_probe(sim::Duration now) {
  if (clock_ || probe_ || server_tick_ <= newest_sent_) return std::nullopt;
  probe_ = {server_tick_, now};
  return server_tick_;
}

std::optional<sim::Tick> FramePacer::advance(sim::Duration now) {
  if (!clock_) return std::nullopt;
  clock_->advance(now);
  const sim::Tick due = clock_->latest_due(now);
  frozen_ = due > server_tick_ && due - server_tick_ > horizon_;
  return frozen_ ? std::nullopt : std::optional(due);
}

void FramePacer::on_sent(sim::Tick tick) {
  newest_sent_ = tick;
  sent_[tick % sent_.size()] = {tick, due_time(tick)};
}

sim::Duration FramePacer::due_time(sim::Tick tick) const {
  return clock_ ? clock_->due_time(tick) : sim::Duration{};
}

}  // namespace gasworks::client
