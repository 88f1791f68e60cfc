// A bot that slips false requests into its frames, and counts how many the server believes.
#pragma once

#include "loadtest/cheats/lies.h"
#include "loadtest/conduct.h"
#include "loadtest/footwork.h"

namespace gasworks::loadtest {

// It walks and stands by turns, and lies only while it stands. Then it knows to the centimetre
// where the server has it, however late its frames are, and so knows that its lies are lies.
class Liar final : public Conduct {
 public:
  // `tampering` must outlive it.
  Liar(Cheat cheat, Tampering& tampering, std::uint64_t seed)
      : cheat_(cheat), tampering_(tampering), dice_(seed) {}

  void act(client::Client& client, const Senses& senses, Duration now) override;
  void count(std::span<const client::Event> events, const Senses& senses, Duration now,
             Tally& tally) override;

 private:
  bool stands_still(client::Client& client, const Senses& senses, Duration now);
  std::optional<Forgery> next_lie(client::Client& client, const Senses& senses, Duration now);
  std::optional<Forgery> stale_hit(const Senses& senses, Duration now);
  void start_a_cooldown(client::Client& client, const Senses& senses);

  Cheat cheat_;
  Tampering& tampering_;
  Dice dice_;
  Footwork footwork_;
  bool walking_ = false;
  std::optional<sim::Vec3> cover_;
  Duration change_at_ = Duration::min();
  Duration still_since_{};
  sim::Vec3 last_position_{};
  Duration next_lie_ = Duration::min();

  // A hit that was true when it was made.
  std::optional<Forgery> kept_;
  Duration kept_at_{};
  std::uint64_t lies_told_ = 0;
};

}  // namespace gasworks::loadtest
