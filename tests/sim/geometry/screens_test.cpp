// The walls that are found in a level, and what they are taken to hide.
#include "sim/geometry/screens.h"

#include <gtest/gtest.h>

#include "sim/geometry/level_geometry.h"
#include "sim/geometry/walls.h"
#include "tests/support/levels/town.h"

namespace gasworks::sim {
namespace {

TEST(Walls, OneOfManyTrianglesIsOneRectangle) {
  LevelShape shape;
  add_fine_wall(shape, {100, 100}, {700, 900}, 600, 9);
  const std::vector<Wall> walls = find_walls(shape);
  ASSERT_EQ(walls.size(), 1U);
  EXPECT_NEAR(glm::distance(walls[0].start, walls[0].end), 1000, 1);
  EXPECT_NEAR(walls[0].top - walls[0].bottom, 600, 1);
}

TEST(Screens, AWallWithAPieceMissingHidesNothingBehindThatPiece) {
  LevelShape shape;
  add_fine_wall(shape, {0, -500}, {0, 500}, 500, 5);
  const Peek peek{.eyes = {-500, 0, 150}, .center = {500, 0, 88}, .radius = 34, .half_height = 88};
  EXPECT_TRUE(Screens(shape).find(peek).screen);
  // One triangle of the middle column, at the height of the eyes.
  const auto gap = shape.indices.begin() + std::ptrdiff_t{6} * (2 * 5 + 1);
  shape.indices.erase(gap, gap + 3);
  EXPECT_FALSE(Screens(shape).find(peek).screen);
}

TEST(Screens, NoRayFromWhereTheViewerCanGoReachesWhatOneHides) {
  const LevelShape shape = town();
  const LevelGeometry level(shape);
  const Screens screens(shape);
  Dice dice(5);
  int hidden = 0;
  for (int pair = 0; pair < 2000; ++pair) {
    const Peek peek{.eyes = crossing_in_town(dice) + Vec3{0, 0, 152},
                    .leeway = {150, 150, 150, 150, 90},
                    .center = crossing_in_town(dice) + Vec3{0, 0, 88},
                    .radius = 50,
                    .half_height = 88,
                    .eye_height = 64};
    if (!screens.find(peek).screen) continue;
    ++hidden;
    for (int ray = 0; ray < 8; ++ray) {
      ASSERT_FALSE(
          level.line_of_sight(peek.eyes + Vec3{dice.heading() * 150.0F, dice.between(0, 90)},
                              peek.center + Vec3{dice.heading() * 50.0F, dice.between(-48, 88)}));
    }
  }
  EXPECT_GT(hidden, 1000);
}

}  // namespace
}  // namespace gasworks::sim
