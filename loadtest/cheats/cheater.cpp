#include "loadtest/cheats/cheater.h"

#include "loadtest/cheats/canceller.h"
#include "loadtest/cheats/gambler.h"
#include "loadtest/cheats/liar.h"
#include "loadtest/cheats/rejoiner.h"
#include "loadtest/cheats/rewinder.h"
#include "loadtest/cheats/speeder.h"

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
