// A bot that fights, and when it is hurt or has a cooldown running, leaves and joins again.
#pragma once

#include "loadtest/bots/cheats/tampering.h"
#include "loadtest/bots/fighter.h"
#include "sim/state/actor.h"

namespace gasworks::loadtest {

// Each return is a claim to be a new player. It is accepted if the pawn comes back without a
// cooldown that had yet to run out, or healed with nothing to heal it.
class Rejoiner final : public Conduct {
 public:
  // `tampering` must outlive it.
  Rejoiner(Tampering& tampering, std::uint64_t seed)
      : tampering_(tampering), dice_(~seed), fighter_(Behaviour::kFight, seed) {}

  void act(client::Client& client, const Senses& senses, Duration now) override;
  void hear(const Heard& heard, const Senses& senses, Tally& tally) override;

 private:
  Tampering& tampering_;
  Dice dice_;
  Fighter fighter_;
  Duration next_try_ = Duration::min();
  std::uint64_t returns_ = 0;
  // As of the latest update.
  sim::Actor pawn_;
  sim::Time time_{};
};

}  // namespace gasworks::loadtest
