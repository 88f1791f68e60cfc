// Which conduct plays each kind of cheat.
#pragma once

#include <memory>

#include "loadtest/bots/cheats/tampering.h"
#include "loadtest/bots/conduct.h"

namespace gasworks::loadtest {

// Call it before the client joins. `tampering` must outlive the result.
std::unique_ptr<Conduct> make_cheater(Cheat cheat, Tampering& tampering, std::uint64_t seed);

}  // namespace gasworks::loadtest
