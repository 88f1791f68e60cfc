#include "loadtest/bots/cheats/cheater.h"

#include "loadtest/bots/cheats/canceller.h"
#include "loadtest/bots/cheats/gambler.h"
#include "loadtest/bots/cheats/liar.h"
#include "loadtest/bots/cheats/rejoiner.h"
#include "loadtest/bots/cheats/rewinder.h"
#include "loadtest/bots/cheats/speeder.h"

namespace gasworks::loadtest {

std::unique_ptr<Conduct> make_cheater(Cheat cheat, Tampering& tampering, std::uint64_t seed) {
  switch (cheat) {
    case Cheat::kSpeed:
      return std::make_unique<Speeder>(tampering, seed);
    case Cheat::kCancel:
      return std::make_unique<Canceller>(tampering, seed);
    case Cheat::kRejoin:
      return std::make_unique<Rejoiner>(tampering, seed);
    case Cheat::kLuck:
      return std::make_unique<Gambler>(tampering, seed);
    case Cheat::kRewind:
      return std::make_unique<Rewinder>(tampering, seed);
    default:
      return std::make_unique<Liar>(cheat, tampering, seed);
  }
}

}  // namespace gasworks::loadtest
