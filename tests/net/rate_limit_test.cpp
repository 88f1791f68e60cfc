#include "net/core/rate_limit.h"

#include <gtest/gtest.h>

namespace gasworks::net {
namespace {

TEST(RateLimit, AllowsItsBurstAndThenItsRate) {
  RateLimit limit(10, 3);
  const auto allowed_at = [&](int milliseconds) {
    const RateLimit::Clock::time_point now{std::chrono::milliseconds(milliseconds)};
    int count = 0;
    while (limit.allow(now)) ++count;
    return count;
  };
  EXPECT_EQ(allowed_at(1000), 3);
  EXPECT_EQ(allowed_at(1250), 2);
  EXPECT_EQ(allowed_at(60'000), 3);
}

}  // namespace
}  // namespace gasworks::net
