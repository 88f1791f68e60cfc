// A bot that sends its frames at twice the clock, and checks whether it gets anywhere sooner.
#pragma once

#include "loadtest/bots/cheats/tampering.h"
#include "loadtest/bots/conduct.h"
#include "loadtest/bots/dice.h"
#include "loadtest/report/plan.h"

namespace gasworks::loadtest {

// Each extra frame is a false claim: that another tick has passed. It runs straight for a stretch,
// and that stretch's extra frames count as accepted if it went further than its speed allows.
class Speeder final : public Conduct {
 public:
  // `tampering` must outlive it.
  Speeder(Tampering& tampering, std::uint64_t seed) : tampering_(tampering), dice_(seed) {}

  void act(client::Client& client, const Senses& senses, Duration now) override;
  void count(std::span<const client::Event> events, const Senses& senses, Duration now,
             Tally& tally) override;

 private:
  struct Stretch {
    Duration started;
    sim::Vec3 from;
    std::uint64_t extra_frames_before;
    // A respawn would pass for speed.
    bool died = false;
  };

  Tampering& tampering_;
  Dice dice_;
  std::optional<Stretch> stretch_;
};

}  // namespace gasworks::loadtest
