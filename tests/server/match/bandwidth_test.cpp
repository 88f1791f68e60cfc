// How much a player of the arena is sent.
#include <gtest/gtest.h>

#include "tests/support/match/brawl.h"

namespace gasworks::test {
namespace {

double brawl_bytes_per_second(bool predicting) {
  Brawl brawl({.players = 10, .predicting = predicting});
  brawl.play(brawl.choose_requests());
  brawl.take_bytes_per_player_tick();  // The Welcome, and the first update.
  for (int tick = 0; tick < 450; ++tick) brawl.play(brawl.choose_requests());
  EXPECT_GT(brawl.kills(), 0);
  return brawl.take_bytes_per_player_tick() * 30;
}

TEST(Bandwidth, APlayerAmongTenGetsAtMostSixKilobytesASecond) {
  EXPECT_LE(brawl_bytes_per_second(false), 6000);
  EXPECT_LE(brawl_bytes_per_second(true), 6000);
}

}  // namespace
}  // namespace gasworks::test
