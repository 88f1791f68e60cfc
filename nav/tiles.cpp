#include "nav/tiles.h"

#include <DetourNavMesh.h>
#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <memory>

#include "nav/recast_frame.h"
#include "sim/core/math.h"

namespace gasworks::nav {
namespace {

using sim::Bounds;
using sim::Vec2;
using sim::Vec3;

constexpr float kCellsPerRadius = 3;
constexpr float kCellHeightCm = 2.5F;
constexpr float kMostCellsHigh = 8000;
constexpr int kUsualCellsPerTile = 96;
// Bare floor is the same however finely it is cut.
constexpr int kCellsPerBareTile = 8;
constexpr int kMostTilesAcross = 64;
// A reference to a polygon has this many bits for its tile and its place there.
constexpr int kReferenceBits = 22;
// Drawing a triangle into a cell is this much cheaper than all that follows for the cell.
constexpr double kDrawsPerCell = 8;

// Boxes are numbered first, then triangles.
class Solids {
 public:
  explicit Solids(const sim::LevelShape& shape) : shape_(shape) {}

  std::size_t size() const { return shape_.boxes.size() + shape_.indices.size() / 3; }
  bool is_box(std::size_t solid) const { return solid < shape_.boxes.size(); }

  sim::Triangle triangle(std::size_t solid) const {
    const std::uint32_t* corners = &shape_.indices[3 * (solid - shape_.boxes.size())];
    return {shape_.vertices[corners[0]], shape_.vertices[corners[1]], shape_.vertices[corners[2]]};
  }

  Bounds bounds(std::size_t solid) const {
    if (!is_box(solid)) return sim::bounds_of(triangle(solid));
    const sim::Box& box = shape_.boxes[solid];
    return {box.center - box.half_extent, box.center + box.half_extent};
  }

 private:
  const sim::LevelShape& shape_;
};

Bounds joined(const Bounds& a, const Bounds& b) {
  return {glm::min(a.min, b.min), glm::max(a.max, b.max)};
}

// Which solids each tile must look at.
struct Layout {
  Vec2 origin{};
  float cell = 0;
  int cells = 0;
  int border = 0;
  glm::ivec2 size{};
  std::vector<std::vector<std::uint32_t>> solids;
  std::vector<std::vector<std::uint32_t>> doors;

  Layout(const Bounds& bounds, float radius, float cell_size)
      : origin(bounds.min), cell(cell_size) {
    const Vec2 extent = Vec2(bounds.max) - origin;
    cells = std::max(kUsualCellsPerTile, static_cast<int>(std::ceil(std::max(extent.x, extent.y) /
                                                                    cell / kMostTilesAcross)));
    border = static_cast<int>(std::ceil(radius / cell)) + 3;
    size = glm::max(glm::ivec2(glm::ceil(extent / tile_size())), 1);
    solids.resize(static_cast<std::size_t>(size.x) * size.y);
    doors.resize(solids.size());
  }

  float tile_size() const { return cell * static_cast<float>(cells); }

  void place(const Bounds& bounds, std::size_t item,
             std::vector<std::vector<std::uint32_t>>& lists) const {
    const float margin = cell * static_cast<float>(border);
    const auto tile_at = [&](Vec2 point) {
      return glm::clamp(glm::ivec2((point - origin) / tile_size()), glm::ivec2(0), size - 1);
    };
    const glm::ivec2 first = tile_at(Vec2(bounds.min) - margin);
    const glm::ivec2 last = tile_at(Vec2(bounds.max) + margin);
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x)
        lists[y * size.x + x].push_back(static_cast<std::uint32_t>(item));
    }
  }

  bool is_bare(std::size_t tile) const { return solids[tile].empty() && doors[tile].empty(); }
};

Layout lay_out(const Solids& solids, std::span<const sim::Hull> doors, const Bounds& bounds,
               float radius, std::size_t most_cells) {
  double drawn_area = 0;
  for (std::size_t i = 0; i < solids.size(); ++i) {
    const Vec3 size = solids.bounds(i).max - solids.bounds(i).min;
    drawn_area += double{size.x} * size.y;
  }
  const auto finest =
      static_cast<float>(std::sqrt(drawn_area / kDrawsPerCell / static_cast<double>(most_cells)));
  for (float cell = std::max(radius / kCellsPerRadius, finest);; cell *= 1.5F) {
    Layout layout(bounds, radius, cell);
    for (std::size_t i = 0; i < solids.size(); ++i)
      layout.place(solids.bounds(i), i, layout.solids);
    for (std::size_t i = 0; i < doors.size(); ++i)
      layout.place(sim::bounds_of(doors[i]), i, layout.doors);
    std::size_t cells = 0;
    for (std::size_t tile = 0; tile < layout.solids.size(); ++tile) {
      if (!layout.is_bare(tile)) cells += static_cast<std::size_t>(layout.cells) * layout.cells;
    }
    if (cells <= most_cells || layout.solids.size() == 1) return layout;
  }
}

template <class T>
auto owned(T* made, void (*free)(T*)) {
  return std::unique_ptr<T, void (*)(T*)>(made, free);
}

class TileBuilder {
 public:
  TileBuilder(const sim::LevelShape& shape, const sim::MovementSettings& walker,
              std::span<const sim::Hull> doors, const Layout& layout, int tile)
      : shape_(shape),
        solids_(shape),
        walker_(walker),
        doors_(doors),
        layout_(layout),
        tile_(tile) {
    cells_ = layout.is_bare(tile) ? kCellsPerBareTile : layout.cells;
    cell_ = layout.tile_size() / static_cast<float>(cells_);
    const Vec2 corner =
        layout.origin + Vec2(tile % layout.size.x, tile / layout.size.x) * layout.tile_size();
    const float margin = cell_ * static_cast<float>(layout.border);
    const float ground = shape.floor || layout.solids[tile].empty()
                             ? 0
                             : solids_.bounds(layout.solids[tile].front()).min.z;
    Bounds heights{Vec3{ground}, Vec3{ground}};
    for (const std::uint32_t solid : layout.solids[tile])
      heights = joined(heights, solids_.bounds(solid));
    cell_height_ = std::max(kCellHeightCm, (heights.max.z - heights.min.z) / kMostCellsHigh);
    bounds_ = {{corner - margin, heights.min.z - cell_height_},
               {corner + layout.tile_size() + margin, heights.max.z + 2 * cell_height_}};
    climb_ = static_cast<int>(walker.step_height / cell_height_);
    height_ =
        std::max(static_cast<int>(std::ceil(2 * walker.capsule.half_height / cell_height_)), 3);
  }

  // Empty if there is nowhere to stand.
  std::vector<unsigned char> build() {
    const auto ground = owned(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    const auto outlines = owned(rcAllocContourSet(), rcFreeContourSet);
    const auto mesh = owned(rcAllocPolyMesh(), rcFreePolyMesh);
    const auto detail = owned(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
    constexpr int kSmallestIsland = 4;
    constexpr int kMergedUpTo = 400;
    constexpr float kOutlineError = 1;
    constexpr float kCellsPerHeightSample = 8;
    const bool is_built =
        find_ground(*ground) && rcBuildDistanceField(&context_, *ground) &&
        rcBuildRegions(&context_, *ground, layout_.border, kSmallestIsland, kMergedUpTo) &&
        rcBuildContours(&context_, *ground, kOutlineError, 0, *outlines) && outlines->nconts > 0 &&
        rcBuildPolyMesh(&context_, *outlines, DT_VERTS_PER_POLYGON, *mesh) && mesh->npolys > 0 &&
        rcBuildPolyMeshDetail(&context_, *mesh, *ground, kCellsPerHeightSample * ground->cs,
                              std::max(walker_.step_height / 2, 2 * cell_height_) / kCmPerUnit,
                              *detail);
    return is_built ? encode(*mesh, *detail) : std::vector<unsigned char>{};
  }

 private:
  bool find_ground(rcCompactHeightfield& ground) {
    const auto field = owned(rcAllocHeightfield(), rcFreeHeightField);
    const Vec3 low = to_recast(bounds_.min);
    const Vec3 high = to_recast(bounds_.max);
    const int side = cells_ + 2 * layout_.border;
    if (!rcCreateHeightfield(&context_, *field, side, side, &low.x, &high.x, cell_ / kCmPerUnit,
                             cell_height_ / kCmPerUnit)) {
      return false;
    }
    if (shape_.floor)
      draw_box(*field, {{Vec2(bounds_.min), bounds_.min.z}, {Vec2(bounds_.max), 0}});
    for (const std::uint32_t solid : layout_.solids[tile_]) {
      if (solids_.is_box(solid)) {
        draw_box(*field, solids_.bounds(solid));
      } else {
        draw_triangle(*field, solids_.triangle(solid));
      }
    }
    rcFilterLowHangingWalkableObstacles(&context_, climb_, *field);
    rcFilterLedgeSpans(&context_, height_, climb_, *field);
    rcFilterWalkableLowHeightSpans(&context_, height_, *field);
    const int radius = static_cast<int>(std::ceil(walker_.capsule.radius / cell_ - 0.01F));
    if (!rcBuildCompactHeightfield(&context_, height_, climb_, *field, ground) ||
        !rcErodeWalkableArea(&context_, radius, ground)) {
      return false;
    }
    for (const std::uint32_t door : layout_.doors[tile_]) mark_door(ground, door);
    return true;
  }

  // Solid, so that there is no floor inside it.
  void draw_box(rcHeightfield& field, const Bounds& box) {
    const Vec3 cell{cell_, cell_, cell_height_};
    const Vec3 limit{field.width, field.height, RC_SPAN_MAX_HEIGHT};
    const glm::ivec3 first(glm::clamp(glm::floor((box.min - bounds_.min) / cell), Vec3{0}, limit));
    const glm::ivec3 end(glm::clamp(glm::ceil((box.max - bounds_.min) / cell), Vec3{0}, limit));
    for (int y = first.y; y < end.y; ++y) {
      for (int x = first.x; x < end.x; ++x) {
        rcAddSpan(&context_, field, x, y, static_cast<unsigned short>(first.z),
                  static_cast<unsigned short>(std::max(end.z, first.z + 1)), RC_WALKABLE_AREA,
                  climb_);
      }
    }
  }

  // Whichever way it is wound.
  void draw_triangle(rcHeightfield& field, const sim::Triangle& triangle) {
    const Vec3 normal = glm::cross(triangle.b - triangle.a, triangle.c - triangle.a);
    const bool is_walkable = std::abs(normal.z) > glm::length(normal) * least_upward_;
    const std::array corners{to_recast(triangle.a), to_recast(triangle.b), to_recast(triangle.c)};
    rcRasterizeTriangle(&context_, &corners[0].x, &corners[1].x, &corners[2].x,
                        is_walkable ? RC_WALKABLE_AREA : RC_NULL_AREA, field, climb_);
  }

  void mark_door(rcCompactHeightfield& ground, std::size_t index) {
    const sim::Hull& door = doors_[index];
    const Vec3 half = door.core + walker_.capsule.radius;
    const auto corner = [&](float ahead, float aside) {
      return to_recast(door.center + Vec3{door.turn_out({half.x * ahead, half.y * aside, 0})});
    };
    const std::array outline{corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)};
    const float lowest = door.center.z - door.core.z - 2 * walker_.capsule.half_height;
    rcMarkConvexPolyArea(&context_, &outline[0].x, outline.size(), lowest / kCmPerUnit,
                         (door.center.z + door.core.z - walker_.step_height) / kCmPerUnit,
                         area_of_door(index), ground);
  }

  std::vector<unsigned char> encode(rcPolyMesh& mesh, const rcPolyMeshDetail& detail) const {
    std::fill_n(mesh.flags, mesh.npolys, 1);
    dtNavMeshCreateParams tile{
        .verts = mesh.verts,
        .vertCount = mesh.nverts,
        .polys = mesh.polys,
        .polyFlags = mesh.flags,
        .polyAreas = mesh.areas,
        .polyCount = mesh.npolys,
        .nvp = mesh.nvp,
        .detailMeshes = detail.meshes,
        .detailVerts = detail.verts,
        .detailVertsCount = detail.nverts,
        .detailTris = detail.tris,
        .detailTriCount = detail.ntris,
        .tileX = tile_ % layout_.size.x,
        .tileY = tile_ / layout_.size.x,
        .walkableHeight = 2 * walker_.capsule.half_height / kCmPerUnit,
        .walkableRadius = walker_.capsule.radius / kCmPerUnit,
        .walkableClimb = std::max(walker_.step_height, 2 * cell_height_) / kCmPerUnit,
        .cs = mesh.cs,
        .ch = mesh.ch,
        // Its tree has one scale for all axes, which a coarse tile's heights would defeat.
        .buildBvTree = !layout_.is_bare(tile_)};
    std::ranges::copy(mesh.bmin, tile.bmin);
    std::ranges::copy(mesh.bmax, tile.bmax);
    unsigned char* bytes = nullptr;
    int size = 0;
    if (!dtCreateNavMeshData(&tile, &bytes, &size)) return {};
    const std::unique_ptr<void, void (*)(void*)> owner(bytes, dtFree);
    return {bytes, bytes + size};
  }

  const sim::LevelShape& shape_;
  Solids solids_;
  const sim::MovementSettings& walker_;
  std::span<const sim::Hull> doors_;
  const Layout& layout_;
  int tile_;
  double least_upward_ = sim::cos_degrees(walker_.walkable_slope_degrees) - 1e-4;
  rcContext context_{false};
  Bounds bounds_;
  int cells_ = 0;
  float cell_ = 0;
  float cell_height_ = 0;
  int climb_ = 0;
  int height_ = 0;
};

}  // namespace

unsigned char area_of_door(std::size_t door) {
  return static_cast<unsigned char>(1 + door % (RC_WALKABLE_AREA - 1));
}

Tiles build_tiles(const sim::LevelShape& shape, const sim::MovementSettings& walker,
                  std::span<const sim::Hull> doors, std::size_t most_cells) {
  const Solids solids(shape);
  if (solids.size() == 0) return {};
  Bounds bounds = solids.bounds(0);
  for (std::size_t i = 1; i < solids.size(); ++i) bounds = joined(bounds, solids.bounds(i));
  for (const sim::Hull& door : doors) bounds = joined(bounds, sim::bounds_of(door));
  constexpr float kOpenRimCm = 200;
  const float rim = walker.capsule.radius * 4 + (shape.floor ? kOpenRimCm : 0);
  bounds = {bounds.min - rim, bounds.max + rim};

  const Layout layout = lay_out(solids, doors, bounds, walker.capsule.radius, most_cells);
  Tiles tiles{.bounds = bounds,
              .tile_size = layout.tile_size(),
              .cell_size = layout.cell,
              .count = layout.size.x * layout.size.y};
  const int tile_bits = std::bit_width(static_cast<unsigned>(tiles.count - 1));
  tiles.most_polygons = 1 << std::min(kReferenceBits - tile_bits, 15);
  for (int tile = 0; tile < tiles.count; ++tile) {
    if (layout.is_bare(tile) && !shape.floor) continue;
    std::vector<unsigned char> data = TileBuilder(shape, walker, doors, layout, tile).build();
    if (data.empty() ||
        reinterpret_cast<const dtMeshHeader*>(data.data())->polyCount > tiles.most_polygons)
      continue;
    tiles.data.push_back(std::move(data));
  }
  return tiles;
}

}  // namespace gasworks::nav
