// How one bot plays one match: fairly, or by cheating.
#pragma once

#include <span>

#include "loadtest/bots/senses.h"
#include "loadtest/report/tally.h"

namespace gasworks::loadtest {

struct Heard;

class Conduct {
 public:
  virtual ~Conduct() = default;

  // Once a tick, before the client's update. `now` is when the turn was scheduled.
  virtual void act(client::Client& client, const Senses& senses, client::Duration now) = 0;
  // After it.
  virtual void count(std::span<const client::Event> /*events*/, const Senses& /*senses*/,
                     client::Duration /*now*/, Tally& /*tally*/) {}
  // Then, for a cheat that has the game, once for each update that the client read.
  virtual void hear(const Heard& /*heard*/, const Senses& /*senses*/, Tally& /*tally*/) {}
};

}  // namespace gasworks::loadtest
