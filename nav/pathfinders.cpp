#include "nav/pathfinders.h"

#include <algorithm>
#include <deque>
#include <tuple>

#include "sim/core/aim.h"

namespace gasworks::nav {
namespace {

// Of two pawns, the later is the larger or the clumsier.
auto size_of(const sim::MovementSettings& walker) {
  return std::tuple(walker.capsule.radius, walker.capsule.half_height, -walker.step_height,
                    -walker.walkable_slope_degrees);
}

class LevelPathfinder final : public sim::Pathfinder {
 public:
  LevelPathfinder(const sim::Pack& pack, const sim::Level& level,
                  std::span<const sim::MovementSettings> sizes, std::size_t most_cells) {
    for (const sim::MovementSettings& size : sizes) {
      meshes_.emplace_back(level.shape, size, doors_of(pack, level), most_cells);
    }
  }

  sim::Way find_way(const sim::MovementSettings& walker, sim::Vec3 from, sim::Vec3 to,
                    std::span<const sim::Obstacle> bodies) const override {
    const auto fits = std::ranges::find_if(
        meshes_, [&](const Mesh& mesh) { return size_of(mesh.walker()) >= size_of(walker); });
    return (fits != meshes_.end() ? *fits : meshes_.back()).find_way(from, to, bodies);
  }

 private:
  std::deque<Mesh> meshes_;
};

}  // namespace

std::vector<sim::Hull> doors_of(const sim::Pack& pack, const sim::Level& level) {
  std::vector<sim::Hull> doors;
  for (const auto& [pawn, place] : level.actors) {
    const sim::BodyRules& body = pack[pawn].body;
    if (!body.is_box() || !body.blocks_movement) continue;
    doors.push_back({place.at, body.half_extent, 0, sim::Vec2(sim::forward_of({place.yaw, 0}))});
  }
  return doors;
}

std::vector<sim::MovementSettings> sizes_of(const sim::Pack& pack,
                                            std::span<const sim::PawnId> walkers) {
  std::vector<sim::MovementSettings> sizes;
  for (const sim::PawnId pawn : walkers) sizes.push_back(pack[pawn].movement);
  std::ranges::sort(sizes, {}, size_of);
  const auto are_alike = [](const auto& a, const auto& b) { return size_of(a) == size_of(b); };
  sizes.erase(std::unique(sizes.begin(), sizes.end(), are_alike), sizes.end());
  if (sizes.size() <= kMostSizes) return sizes;
  std::vector<sim::MovementSettings> some;
  for (std::size_t i = 1; i <= kMostSizes; ++i)
    some.push_back(sizes[i * sizes.size() / kMostSizes - 1]);
  return some;
}

sim::Pathfinders make_pathfinders(const sim::Pack& pack, std::span<const sim::PawnId> walkers) {
  const std::vector<sim::MovementSettings> sizes = sizes_of(pack, walkers);
  sim::Pathfinders pathfinders;
  if (sizes.empty()) return pathfinders;
  const std::size_t most_cells = std::max<std::size_t>(
      kMostCells / (sizes.size() * std::max<std::size_t>(pack.levels.size(), 1)), 1);
  for (const sim::Level& level : pack.levels) {
    pathfinders.push_back(std::make_unique<LevelPathfinder>(pack, level, sizes, most_cells));
  }
  pathfinders.push_back(std::make_unique<LevelPathfinder>(
      pack, sim::Level{.shape = {.floor = true}}, sizes, most_cells));
  return pathfinders;
}

}  // namespace gasworks::nav
