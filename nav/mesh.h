// A level's navigation mesh, for pawns of one size.
#pragma once

#include <cstddef>
#include <memory>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

#include "nav/tiles.h"
#include "sim/pack/pathfinder.h"

namespace gasworks::nav {

class Search;

// For all of a pack's meshes together. It bounds the time that they take to build.
inline constexpr std::size_t kMostCells = 32'000'000;

struct MeshSummary {
  std::size_t polygons = 0;
  // Parts that cannot be walked between, even with every door open.
  std::size_t islands = 0;
  double square_metres = 0;
  float cell_cm = 0;
};

// Any thread may ask.
class Mesh {
 public:
  // `doors` are the bodies that the level starts with. A way passes where one of them stands,
  // unless it is among those that `find_way` is given.
  Mesh(const sim::LevelShape& shape, const sim::MovementSettings& walker,
       std::vector<sim::Hull> doors = {}, std::size_t most_cells = kMostCells);
  ~Mesh();

  const sim::MovementSettings& walker() const { return walker_; }
  sim::Way find_way(sim::Vec3 from, sim::Vec3 to, std::span<const sim::Obstacle> bodies = {}) const;
  MeshSummary summary() const;

 private:
  class Loan;

  // The part of a line that the tiles cover. Beyond them is open floor, or nothing.
  std::optional<std::pair<sim::Vec3, sim::Vec3>> part_on_tiles(sim::Vec3 from, sim::Vec3 to) const;

  sim::MovementSettings walker_;
  bool has_floor_;
  std::vector<sim::Hull> doors_;
  Tiles tiles_;

  // As many as there have been threads asking at once.
  mutable std::mutex mutex_;
  mutable std::vector<std::unique_ptr<Search>> idle_;
};

}  // namespace gasworks::nav
