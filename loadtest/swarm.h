// Any number of bots on one thread. It has no clock or network of its own.
#pragma once

#include <deque>

#include "loadtest/bot.h"

namespace gasworks::loadtest {

class Swarm {
 public:
  explicit Swarm(Crowd crowd);
  Swarm(const Swarm&) = delete;
  Swarm& operator=(const Swarm&) = delete;

  // Gives each bot that is due its turn, and returns when the next is due.
  Duration run();
  void leave();

  int playing() const;
  bool finished() const;
  Tally& tally() { return crowd_.tally; }

 private:
  Crowd crowd_;
  std::deque<Bot> bots_;
};

}  // namespace gasworks::loadtest
