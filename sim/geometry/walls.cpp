#include "sim/geometry/walls.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>

#include "sim/geometry/peek.h"

namespace gasworks::sim {
namespace {

// A wall goes on, at the height that both parts have, past a step of this much in its top or
// bottom.
constexpr float kUnevenCm = 20;
// A plane whose triangles cross more strips than this each, on average, is left out.
constexpr std::size_t kMostStripsPerTriangle = 32;

// Upright triangles in one plane. X runs along it and Y up.
struct Plane {
  Vec2 origin{};
  Vec2 along{};
  std::vector<std::array<Vec2, 3>> triangles;
};

// What is solid of one strip of a plane: X is the height at its start, and Y at its end.
struct Band {
  Vec2 bottom{};
  Vec2 top{};
};

// Planes are told apart by rounded numbers, so a triangle joins one only if it truly lies in it.
void add_if_upright(std::map<std::pair<long, long>, Plane>& planes, std::array<Vec3, 3> corners) {
  const Vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
  const float area = glm::length(Vec2(normal));
  if (!(area > 1000 * std::abs(normal.z))) return;
  Vec2 along = Vec2{-normal.y, normal.x} / area;
  if (along.x + 0.37F * along.y < 0) along = -along;
  const Vec2 first(corners[0]);
  const float offset = along.x * first.y - along.y * first.x;
  const std::pair key{std::lround(100 * (along.y - 0.37F * along.x)), std::lround(offset / 4)};
  Plane& plane = planes.try_emplace(key, Plane{first, along}).first->second;
  std::array<Vec2, 3> flat;
  for (std::size_t i = 0; i < flat.size(); ++i) {
    const Vec2 out = Vec2(corners[i]) - plane.origin;
    if (std::abs(plane.along.x * out.y - plane.along.y * out.x) > kSeam) return;
    flat[i] = {glm::dot(out, plane.along), corners[i].z};
  }
  std::ranges::sort(flat, {}, [](Vec2 corner) { return corner.x; });
  plane.triangles.push_back(flat);
}

// No corner of the triangle lies between `from` and `to`.
Band band_of(const std::array<Vec2, 3>& triangle, float from, float to) {
  const auto heights = [&](Vec2 a, Vec2 b) {
    return a.y + (b.y - a.y) * glm::clamp((Vec2{from, to} - a.x) / (b.x - a.x), 0.0F, 1.0F);
  };
  const auto& [first, middle, last] = triangle;
  const Vec2 one = heights(first, last);
  const Vec2 other = (from + to) / 2 < middle.x ? heights(first, middle) : heights(middle, last);
  return {glm::min(one, other), glm::max(one, other)};
}

// Bands that touch all the way across become one.
void join_bands(std::vector<Band>& bands) {
  std::ranges::sort(bands, {}, [](const Band& band) { return band.bottom.x + band.bottom.y; });
  std::vector<Band> joined;
  for (const Band& band : bands) {
    if (!joined.empty() && glm::all(glm::lessThanEqual(band.bottom, joined.back().top + kSeam))) {
      if (band.top.x + band.top.y > joined.back().top.x + joined.back().top.y) {
        joined.back().top = band.top;
      }
    } else {
      joined.push_back(band);
    }
  }
  bands = std::move(joined);
}

// The plane is cut into strips at every corner. Nothing if that would cost too much.
std::vector<std::vector<Band>> strips_of(const Plane& plane, const std::vector<float>& cuts) {
  std::vector<std::vector<Band>> strips(cuts.size());
  std::size_t allowance = kMostStripsPerTriangle * plane.triangles.size();
  for (const auto& triangle : plane.triangles) {
    auto i = static_cast<std::size_t>(std::ranges::upper_bound(cuts, triangle[0].x) - cuts.begin());
    for (; i < cuts.size() && cuts[i] <= triangle[2].x; ++i) {
      if (allowance-- == 0) return {};
      strips[i].push_back(band_of(triangle, cuts[i - 1], cuts[i]));
    }
  }
  return strips;
}

void add_walls_of(const Plane& plane, std::vector<Wall>& walls) {
  std::vector<float> cuts;
  for (const auto& triangle : plane.triangles) {
    for (const Vec2 corner : triangle) cuts.push_back(corner.x);
  }
  std::ranges::sort(cuts);
  cuts.erase(std::unique(cuts.begin(), cuts.end(), [](float a, float b) { return b - a < kSeam; }),
             cuts.end());
  std::vector<std::vector<Band>> strips = strips_of(plane, cuts);
  // The walls that reach the present strip, lowest first.
  std::vector<std::size_t> growing;
  for (std::size_t i = 1; i < strips.size(); ++i) {
    join_bands(strips[i]);
    const std::vector<std::size_t> before = std::exchange(growing, {});
    for (const Band& band : strips[i]) {
      const Wall part{plane.origin + plane.along * cuts[i - 1],
                      plane.origin + plane.along * cuts[i], std::max(band.bottom.x, band.bottom.y),
                      std::min(band.top.x, band.top.y)};
      if (part.top - part.bottom < kLowestWallCm) continue;
      const auto earlier = std::ranges::lower_bound(
          before, part.top - kUnevenCm, {}, [&](std::size_t each) { return walls[each].top; });
      if (earlier == before.end() || walls[*earlier].top > part.top + kUnevenCm ||
          std::abs(walls[*earlier].bottom - part.bottom) > kUnevenCm) {
        growing.push_back(walls.size());
        walls.push_back(part);
        continue;
      }
      Wall& wall = walls[*earlier];
      wall = {wall.start, part.end, std::max(wall.bottom, part.bottom),
              std::min(wall.top, part.top)};
      growing.push_back(*earlier);
    }
  }
}

}  // namespace

std::vector<Wall> find_walls(const LevelShape& shape) {
  std::vector<Wall> walls;
  for (const auto& [center, half] : shape.boxes) {
    if (2 * half.z < kLowestWallCm) continue;
    Vec2 corner{half.x, -half.y};
    for (const Vec2 next : {Vec2(half), Vec2{-half.x, half.y}, -Vec2(half), corner}) {
      walls.push_back({Vec2(center) + std::exchange(corner, next), Vec2(center) + next,
                       center.z - half.z, center.z + half.z});
    }
  }
  std::map<std::pair<long, long>, Plane> planes;
  for (std::size_t i = 0; i + 2 < shape.indices.size(); i += 3) {
    const auto corner = [&](std::size_t k) { return shape.vertices[shape.indices[i + k]]; };
    add_if_upright(planes, {corner(0), corner(1), corner(2)});
  }
  for (const auto& [key, plane] : planes) add_walls_of(plane, walls);
  return walls;
}

}  // namespace gasworks::sim
