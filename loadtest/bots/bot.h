// One simulated player, from match to match.
#pragma once

#include <memory>

#include "loadtest/bots/stay.h"

namespace gasworks::loadtest {

class Bot {
 public:
  // `crowd` must outlive it.
  Bot(Crowd& crowd, int number, Duration starts_at);

  // Does whatever is due, and returns when to be called again: Duration::max() once it has
  // finished.
  Duration run(Duration now);
  void leave(Duration now);
  void count_overdue(Duration now);

  bool playing() const { return stay_ && stay_->playing(); }
  // It has left, or met an error that trying again would not cure.
  bool finished() const { return stopping_ && !stay_; }

 private:
  void join(Duration now);
  void on_closed(const client::Closure& closure, Duration now);

  Crowd& crowd_;
  int number_;
  std::uint64_t stays_ = 0;
  // What its transport has counted since the tally last took it.
  client::Stats traffic_;
  std::unique_ptr<Stay> stay_;
  Duration joins_at_;
  // A session goes on from one match into the next.
  Duration session_ends_at_ = Duration::max();
  // Zero unless it was playing when it last ran.
  Duration played_until_{};
  bool has_joined_ = false;
  bool stopping_ = false;
};

}  // namespace gasworks::loadtest
