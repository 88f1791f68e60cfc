// A transport that keeps what the server said, before the SDK predicts and smooths it. A cheat is
// judged by this alone.
#pragma once

#include <deque>
#include <memory>
#include <string>
#include <utility>

#include "client/cpp/transport.h"
#include "sim/pack/pack.h"
#include "sim/state/actor.h"
#include "wire/delta.h"
#include "wire/messages/game.h"

namespace gasworks::loadtest {

// One update.
struct Heard {
  msg::Update update;
  // The bot's own, as the server had it after that tick.
  sim::Actor pawn;
  int tick_rate = 1;
  bool starts_stream = false;

  sim::Time time(sim::Tick ticks_before = 0) const {
    return sim::time_of(update.tick() - ticks_before, tick_rate);
  }
};

inline bool has_timer_due(const sim::Actor& pawn, sim::Time time) {
  return !pawn.timers.empty() && pawn.timers.front().due <= time;
}

class Wiretap final : public client::Transport {
 public:
  explicit Wiretap(std::unique_ptr<client::Transport> inner) : inner_(std::move(inner)) {}

  void open() override { inner_->open(); }
  void send(std::string_view message) override { inner_->send(message); }
  Received receive(std::string& bytes) override;
  void close() override { inner_->close(); }

  // The oldest update not yet taken, or null. It lasts until the next call.
  const Heard* next(const sim::Pack& pack);

 private:
  std::unique_ptr<client::Transport> inner_;
  std::deque<msg::PlayResponse> responses_;
  std::string content_hash_;
  bool predicting_ = false;
  wire::SliceImage slice_;
  Heard heard_;
};

}  // namespace gasworks::loadtest
