// The simulation's own trigonometry and powers, against the C library's.

#include "sim/core/math.h"

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

namespace gasworks::sim {

TEST(Math, RightAnglesAreExact) {
  EXPECT_EQ(sin_degrees(90), 1);
  EXPECT_EQ(cos_degrees(90), 0);
  EXPECT_EQ(cos_degrees(-540), -1);
  EXPECT_EQ(sin_degrees(-90), -1);
  EXPECT_EQ(atan2_degrees(5, 0), 90);
  EXPECT_EQ(atan2_degrees(-0.0, -1), 180);
  EXPECT_EQ(atan2_degrees(-3, -3), -135);
  EXPECT_EQ(atan2_degrees(0, 0), 0);
}

TEST(Math, TrigonometryAgreesWithTheCLibrary) {
  for (int i = -2000; i <= 2000; ++i) {
    const double degrees = i * 0.37;
    const double radians = degrees * std::numbers::pi / 180;
    ASSERT_NEAR(sin_degrees(degrees), std::sin(radians), 1e-14) << degrees;
    ASSERT_NEAR(cos_degrees(degrees), std::cos(radians), 1e-14) << degrees;
    ASSERT_NEAR(atan2_degrees(std::sin(radians), std::cos(radians)), std::remainder(degrees, 360),
                1e-11);
  }
}

TEST(Math, PowersAgreeWithTheCLibrary) {
  for (const double base : {1e-9, 0.3, 0.999, 1.5, 2.0, 77.7, 1e12}) {
    for (const double exponent : {-7.5, -2.0, -0.1, 0.5, 1.0, 1.0 / 3, 3.0, 20.25}) {
      EXPECT_NEAR(power(base, exponent) / std::pow(base, exponent), 1, 1e-12);
    }
  }
}

TEST(Math, PowersHaveTheirEdgeCases) {
  EXPECT_EQ(power(-2, 3), -8);
  EXPECT_EQ(power(10, 15), 1e15);
  EXPECT_EQ(power(0, 0), 1);
  EXPECT_EQ(power(0, 2.5), 0);
  EXPECT_EQ(power(-1, 1000001), -1);
  EXPECT_EQ(power(0.5, 1e300), 0);
  EXPECT_TRUE(std::isinf(power(0, -1.5)));
  EXPECT_TRUE(std::isinf(power(2, 1e300)));
  EXPECT_TRUE(std::isnan(power(-8, 0.5)));
  EXPECT_TRUE(std::isnan(sin_degrees(INFINITY)));
}

}  // namespace gasworks::sim
