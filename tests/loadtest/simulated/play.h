// Bots against a real Match on a simulated clock, so that minutes of play take a moment.
#pragma once

#include <gmock/gmock.h>

#include <string>

#include "loadtest/bots/swarm.h"
#include "tests/support/match/local_match.h"

namespace gasworks::loadtest {

inline constexpr const char* kArena = "examples/arena";

// Every bot is on `line`, if there is one.
inline Tally play(test::LocalMatch& host, const Plan& plan, Duration length,
                  test::Line* line = nullptr) {
  Swarm swarm({plan, host.clock(), [&](int) { return host.connect(line); }});
  for (const Duration end = host.now() + length; host.now() < end; host.step()) swarm.run();
  EXPECT_EQ(swarm.tally().errors, 0U) << testing::PrintToString(swarm.tally().errors_by_cause);
  return swarm.tally();
}

inline Tally play(const Plan& plan, Duration length, const std::string& pack = kArena) {
  test::LocalMatch host(pack);
  return play(host, plan, length);
}

}  // namespace gasworks::loadtest
