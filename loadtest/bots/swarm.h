// Any number of bots on one thread. It has no clock or network of its own.
#pragma once

#include <deque>
#include <vector>

#include "loadtest/bots/bot.h"

namespace gasworks::loadtest {

class Swarm {
 public:
  explicit Swarm(Crowd crowd);
  Swarm(const Swarm&) = delete;
  Swarm& operator=(const Swarm&) = delete;

  // Runs each bot that is due, and returns when the next is.
  Duration run();
  // Tallies the verdicts and updates that have not come. Call it when the run is over.
  void count_overdue();
  void leave();

  int playing() const;
  bool anyone_has_joined() const { return crowd_.anyone_has_joined; }
  bool finished() const;
  Tally& tally() { return crowd_.tally; }

 private:
  Crowd crowd_;
  std::deque<Bot> bots_;
  // When each is due, apart from them so that a round touches only the bots that it runs.
  std::vector<Duration> due_;
};

}  // namespace gasworks::loadtest
