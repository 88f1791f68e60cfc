// A bot that acknowledges late, so as to seem far away, and then picks a moment for each shot.
#pragma once

#include <deque>
#include <optional>

#include "loadtest/bots/cheats/stance.h"
#include "loadtest/bots/cheats/tampering.h"
#include "loadtest/bots/conduct.h"

namespace gasworks::loadtest {

// It fires true hits from the present and from the past by turns. Either alone is only lag, which
// no server can tell from a slow line. So a shot counts only if its lag is further from that of the
// last accepted one than an honest view can stray.
class Rewinder final : public Conduct {
 public:
  // `tampering` must outlive it.
  Rewinder(Tampering& tampering, std::uint64_t seed);

  void act(client::Client& client, const Senses& senses, Duration now) override;
  void hear(const Heard& heard, const Senses& senses, Tally& tally) override;

 private:
  struct Shot {
    std::uint64_t key = 0;
    Duration view_time{};
  };
  struct Judged {
    Duration at{};
    Duration lag{};
  };

  std::optional<Forgery> hit_from(Duration view_time) const;

  Tampering& tampering_;
  Dice dice_;
  Stance stance_{/*seeks_cover=*/false};
  // True hits from where it stands, oldest first.
  std::deque<Forgery> past_;
  Duration next_shot_ = Duration::min();
  std::uint64_t shots_fired_ = 0;
  // Those that await a verdict, oldest first.
  std::deque<Shot> shots_;
  std::optional<Judged> last_accepted_;
};

}  // namespace gasworks::loadtest
