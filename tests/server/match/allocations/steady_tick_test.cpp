// Once a match is under way, receiving input, ticking and writing updates allocate nothing.
#include <gtest/gtest.h>

#include "tests/support/allocations/allocations.h"
#include "tests/support/match/brawl.h"

namespace gasworks::test {
namespace {

constexpr std::size_t kWarmUpTicks = 300;
constexpr std::size_t kSteadyTicks = 900;

void expect_no_allocations(BrawlOptions options) {
  const BrawlScript script = write_brawl_script(options, kWarmUpTicks + kSteadyTicks);
  for (const bool predicting : {false, true}) {
    options.predicting = predicting;
    const std::uint64_t at_start = allocations_so_far();
    Brawl brawl(options);
    brawl.play(script, kWarmUpTicks);
    brawl.take_totals();
    const std::uint64_t when_warm = allocations_so_far();
    brawl.play(script, kSteadyTicks);
    EXPECT_EQ(allocations_so_far() - when_warm, 0) << "predicting: " << predicting;
    EXPECT_GT(when_warm, at_start) << "nothing is being counted";
    EXPECT_GE(brawl.take_totals().kills, options.players);
  }
}

TEST(ASteadyTickAllocatesNothing, AmongTenWhoCastSpells) {
  expect_no_allocations({.players = 10, .spells = true});
}

TEST(ASteadyTickAllocatesNothing, AmongTenWhoPlayByDatagram) {
  expect_no_allocations({.players = 10, .spells = true, .datagrams = true});
}

TEST(ASteadyTickAllocatesNothing, InACrowdOfAHundred) { expect_no_allocations({.players = 100}); }

TEST(ASteadyTickAllocatesNothing, AsEntitiesEnterAndLeaveInterest) {
  expect_no_allocations({.players = 100, .spells = true, .field = true});
}

}  // namespace
}  // namespace gasworks::test
