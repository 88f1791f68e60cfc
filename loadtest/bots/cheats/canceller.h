// A bot that fights, and cancels running abilities that the pack does not let a player cancel.
#pragma once

#include <optional>

#include "loadtest/bots/cheats/tampering.h"
#include "loadtest/bots/fighter.h"
#include "sim/state/actor.h"

namespace gasworks::loadtest {

// A cancel gets no verdict. It counts as refused if the ability outlives the tick that runs it, and
// as accepted if the ability ends on that tick with nothing else to end it.
class Canceller final : public Conduct {
 public:
  // `tampering` must outlive it.
  Canceller(Tampering& tampering, std::uint64_t seed)
      : tampering_(tampering), dice_(~seed), fighter_(Behaviour::kFight, seed) {}

  void act(client::Client& client, const Senses& senses, Duration now) override;
  void hear(const Heard& heard, const Senses& senses, Tally& tally) override;

 private:
  // What the latest update said.
  struct Latest {
    sim::Tick tick = 0;
    sim::Tick newest_frame = 0;
    sim::Actor pawn;
  };

  void judge(const Heard& heard, sim::Tick frame, Tally& tally) const;

  Tampering& tampering_;
  Dice dice_;
  Fighter fighter_;
  Duration next_cancel_ = Duration::min();
  Latest latest_;
  sim::Handle newest_seen_ = sim::Handle::kNone;
  // The activation for which a cancel is on its way.
  std::optional<sim::Handle> doomed_;
};

}  // namespace gasworks::loadtest
