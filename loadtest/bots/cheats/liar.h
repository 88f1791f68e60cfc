// A bot that slips false requests into its frames, and counts how many the server believes.
#pragma once

#include <array>

#include "loadtest/bots/cheats/lies.h"
#include "loadtest/bots/cheats/stance.h"
#include "loadtest/bots/conduct.h"
#include "sim/state/actor.h"

namespace gasworks::loadtest {

// A lie is false only from where it was told, and a late frame, a launch or a respawn can move the
// bot before it is judged. So it lies while it stands, and a verdict counts only if the update that
// carries it has the bot on that very spot.
class Liar final : public Conduct {
 public:
  // `tampering` must outlive it.
  Liar(Cheat cheat, Tampering& tampering, std::uint64_t seed)
      : cheat_(cheat), tampering_(tampering), dice_(seed), stance_(cheat == Cheat::kWall) {}

  void act(client::Client& client, const Senses& senses, Duration now) override;
  void hear(const Heard& heard, const Senses& senses, Tally& tally) override;

 private:
  struct Told {
    std::uint64_t key = 0;
    sim::Vec3 from{};
  };

  std::optional<Forgery> next_lie(client::Client& client, const Senses& senses);
  std::optional<Forgery> stale_hit(const Senses& senses);
  void start_a_cooldown(client::Client& client, const Senses& senses);
  bool stands_where_it_told(std::uint64_t key, const sim::Actor& pawn) const;

  Cheat cheat_;
  Tampering& tampering_;
  Dice dice_;
  Stance stance_;
  Duration next_lie_ = Duration::min();
  // A hit that was true when it was made.
  std::optional<Forgery> kept_;
  std::uint64_t lies_told_ = 0;
  // The latest lies, by key.
  std::array<Told, 64> told_;
  // As of the last update, for lies about its cooldowns.
  sim::Actor last_pawn_;
};

}  // namespace gasworks::loadtest
