// How much a player of the arena is sent.
#include <gtest/gtest.h>

#include "tests/support/match/brawl.h"

namespace gasworks::test {
namespace {

double brawl_bytes_per_second(bool predicting) {
  const BrawlOptions options{.players = 10, .predicting = predicting, .spells = true};
  const BrawlScript script = write_brawl_script(options, 451);
  Brawl brawl(options);
  brawl.play(script);
  brawl.take_totals();  // The Welcome, and the first update.
  brawl.play(script, 450);
  const Brawl::Totals totals = brawl.take_totals();
  EXPECT_GT(totals.kills, 0);
  return 30.0 * static_cast<double>(totals.bytes) / static_cast<double>(totals.updates);
}

TEST(Bandwidth, APlayerAmongTenGetsAtMostSixKilobytesASecond) {
  EXPECT_LE(brawl_bytes_per_second(false), 6000);
  EXPECT_LE(brawl_bytes_per_second(true), 6000);
}

}  // namespace
}  // namespace gasworks::test
