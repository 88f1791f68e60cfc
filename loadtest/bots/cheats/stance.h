// The feet of a bot whose cheat needs it to stand still: it walks and stands by turns.
#pragma once

#include <optional>

#include "loadtest/bots/footwork.h"
#include "loadtest/bots/senses.h"

namespace gasworks::loadtest {

class Stance {
 public:
  explicit Stance(bool seeks_cover) : seeks_cover_(seeks_cover) {}

  // Sets the client's move. True while the bot is alive, has stood for long enough that the server
  // should agree where, and is not about to walk.
  bool step(client::Client& client, const Senses& senses, Dice& dice, Duration now);

 private:
  bool seeks_cover_;
  Footwork footwork_;
  bool walking_ = false;
  std::optional<sim::Vec3> cover_;
  Duration change_at_ = Duration::min();
  Duration still_since_{};
  sim::Vec3 last_position_{};
};

}  // namespace gasworks::loadtest
