// Levels and random numbers for the tests and benchmarks of geometry.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <random>

#include "sim/core/math.h"
#include "sim/geometry/level_shape.h"

namespace gasworks::sim {

// The standard's distributions differ between libraries; its engines do not.
class Dice {
 public:
  explicit Dice(std::uint32_t seed) : engine_(seed) {}

  float between(float low, float high) {
    return low + (high - low) * static_cast<float>(engine_() >> 8U) / 0x1p24F;
  }
  bool one_in(std::uint32_t n) { return engine_() % n == 0; }
  Vec3 within(Vec3 low, Vec3 high) {
    return {between(low.x, high.x), between(low.y, high.y), between(low.z, high.z)};
  }
  Vec3 direction() { return glm::normalize(within(Vec3{-1}, Vec3{1})); }
  Vec2 heading() {
    const float yaw = between(0, 360);
    return {cos_degrees(yaw), sin_degrees(yaw)};
  }

 private:
  std::mt19937 engine_;
};

// A convex face.
inline void add_face(LevelShape& shape, std::initializer_list<Vec3> corners) {
  const auto first = static_cast<std::uint32_t>(shape.vertices.size());
  shape.vertices.insert(shape.vertices.end(), corners);
  for (std::uint32_t i = 2; i < corners.size(); ++i) {
    shape.indices.insert(shape.indices.end(), {first, first + i - 1, first + i});
  }
}

// Hollow, with walls of no thickness.
inline void add_mesh_box(LevelShape& shape, Vec3 l, Vec3 h) {
  for (const float x : {l.x, h.x}) {
    add_face(shape, {{x, l.y, l.z}, {x, h.y, l.z}, {x, h.y, h.z}, {x, l.y, h.z}});
  }
  for (const float y : {l.y, h.y}) {
    add_face(shape, {{l.x, y, l.z}, {h.x, y, l.z}, {h.x, y, h.z}, {l.x, y, h.z}});
  }
  for (const float z : {l.z, h.z}) {
    add_face(shape, {{l.x, l.y, z}, {h.x, l.y, z}, {h.x, h.y, z}, {l.x, h.y, z}});
  }
}

// Rolling ground of 2 * cells * cells triangles, from the origin toward +X and +Y.
inline void add_terrain(LevelShape& shape, int cells, float cell_size, float relief) {
  const auto at = [&](int i, int j) {
    const double height = sin_degrees(i * 23) * cos_degrees(j * 17) + sin_degrees(i * 7 + j * 11);
    return Vec3{i * cell_size, j * cell_size, relief * height / 2};
  };
  for (int i = 0; i < cells; ++i) {
    for (int j = 0; j < cells; ++j) {
      add_face(shape, {at(i, j), at(i + 1, j), at(i + 1, j + 1), at(i, j + 1)});
    }
  }
}

// A closed room over rough ground, littered with boxes and with shards at every angle.
inline constexpr Vec3 kJunkyardLow{0, 0, -200};
inline constexpr Vec3 kJunkyardHigh{3000, 3000, 900};

inline LevelShape junkyard() {
  LevelShape shape;
  add_mesh_box(shape, kJunkyardLow, kJunkyardHigh);
  add_terrain(shape, 20, 150, 150);
  Dice dice(7);
  for (int i = 0; i < 40; ++i) {
    const Vec3 at = dice.within({0, 0, 0}, {3000, 3000, 250});
    shape.boxes.push_back({at, dice.within(Vec3{1}, {120, 120, 60})});
    const Vec3 tip = dice.within({0, 0, -50}, {3000, 3000, 300});
    add_face(shape, {tip, tip + dice.direction() * 400.0F, tip + dice.direction() * 400.0F});
  }
  return shape;
}

}  // namespace gasworks::sim
