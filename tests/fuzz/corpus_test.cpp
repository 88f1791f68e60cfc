// Runs each fuzz target's seeds, and the inputs that once broke it.
#include <gtest/gtest.h>

#include "tests/fuzz/targets/target.h"

namespace gasworks::fuzz {
namespace {

class Corpus : public testing::TestWithParam<const Target*> {};

// A seed that is refused would leave the fuzzer outside the code that it is meant to search.
TEST_P(Corpus, EverySeedIsAccepted) {
  const std::vector<Input> seeds = GetParam()->seeds();
  ASSERT_FALSE(seeds.empty());
  for (const Input& seed : seeds) EXPECT_EQ(GetParam()->run(seed.bytes), "") << seed.name;
}

TEST_P(Corpus, GarbageIsRefused) { EXPECT_NE(GetParam()->run("\x7f)( ]["), ""); }

INSTANTIATE_TEST_SUITE_P(Fuzz, Corpus, testing::ValuesIn(kTargets),
                         [](const auto& each) { return std::string(each.param->name); });

TEST(Regressions, NoneBreaksItsTargetAgain) {
  std::size_t count = 0;
  for (const Target* target : kTargets) {
    for (const Input& input : inputs_in("tests/fuzz/regressions/" + std::string(target->name))) {
      EXPECT_NO_THROW(target->run(input.bytes)) << input.name;
      ++count;
    }
  }
  EXPECT_GT(count, 0U);
}

}  // namespace
}  // namespace gasworks::fuzz
