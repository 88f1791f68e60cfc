// Levels in which there is much to hide behind, and to walk round.
#pragma once

#include "tests/support/levels/test_levels.h"

namespace gasworks::sim {

// A wall of no thickness, cut into `2 * cuts * cuts` triangles.
inline void add_fine_wall(LevelShape& shape, Vec2 from, Vec2 to, float height, int cuts) {
  const auto at = [&](int along, int up) {
    const Vec2 share = Vec2(along, up) / static_cast<float>(cuts);
    return Vec3{from + (to - from) * share.x, height * share.y};
  };
  for (int i = 0; i < cuts; ++i) {
    for (int j = 0; j < cuts; ++j)
      add_face(shape, {at(i, j), at(i + 1, j), at(i + 1, j + 1), at(i, j + 1)});
  }
}

// 100,000 triangles over 200 by 200 metres from the origin: 144 houses, on paving of 1.5 m.
inline constexpr float kTownSize = 20'000;
inline LevelShape town() {
  constexpr int kBlocks = 12;
  constexpr int kPavings = 133;
  LevelShape shape;
  add_terrain(shape, kPavings, kTownSize / kPavings, 0);
  Dice dice(3);
  for (int block = 0; block < kBlocks * kBlocks; ++block) {
    const Vec2 center = (Vec2(block % kBlocks, block / kBlocks) + 0.5F) * (kTownSize / kBlocks) +
                        dice.heading() * 150.0F;
    const Vec2 ahead = dice.heading();
    const Vec2 length = ahead * dice.between(250, 500);
    const Vec2 width = Vec2{-ahead.y, ahead.x} * dice.between(250, 400);
    const Vec2 corners[] = {center + length + width, center + length - width,
                            center - length - width, center - length + width};
    for (int side = 0; side < 4; ++side)
      add_fine_wall(shape, corners[side], corners[(side + 1) % 4], 600, 7 + side % 2);
  }
  return shape;
}

// At a crossing of its streets.
inline Vec3 crossing_in_town(Dice& dice) {
  const Vec2 block = glm::floor(Vec2{dice.between(1, 12), dice.between(1, 12)});
  return {block * (kTownSize / 12) + dice.heading() * dice.between(0, 30), 0};
}

}  // namespace gasworks::sim
