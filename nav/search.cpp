#include "nav/search.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <new>
#include <utility>

#include "nav/recast_frame.h"

namespace gasworks::nav {
namespace {

constexpr int kMostNodes = 16'384;
// For a goal that is known to be out of reach, when all that is wanted is to get nearer.
constexpr int kMostNodesInVain = 256;
// A goal may be against a wall, where no pawn's centre can be, or in the air of a jump.
constexpr float kRadiiToGoal = 2.5F;
constexpr float kHighestGoalCm = 150;

}  // namespace

Search::Search(Tiles tiles, std::span<const sim::Hull> doors, float radius)
    : tiles_(std::move(tiles)), radius_(radius) {
  const sim::Vec3 origin = to_recast(tiles_.bounds.min);
  const float side = tiles_.tile_size / kCmPerUnit;
  const dtNavMeshParams layout{
      {origin.x, origin.y, origin.z}, side, side, tiles_.count, tiles_.most_polygons};
  if (dtStatusFailed(mesh_.init(&layout)) || dtStatusFailed(query_.init(&mesh_, kMostNodes))) {
    throw std::bad_alloc();
  }
  for (std::vector<unsigned char>& tile : tiles_.data) {
    mesh_.addTile(tile.data(), static_cast<int>(tile.size()), 0, 0, nullptr);
  }
  find_islands();
  for (const sim::Hull& door : doors) {
    const sim::Vec3 center = to_recast(door.center);
    const sim::Vec3 half = to_recast(sim::bounds_of(door).max - door.center +
                                     sim::Vec3{radius, radius, 2 * kHighestGoalCm});
    query_.queryPolygons(&center.x, &half.x, &filter_, corridor_.data(), &corridor_size_,
                         kLongestCorridor);
    const unsigned char wanted = area_of_door(door_polygons_.size());
    std::copy_if(corridor_.begin(), corridor_.begin() + corridor_size_,
                 std::back_inserter(door_polygons_.emplace_back()), [&](dtPolyRef polygon) {
                   unsigned char area = 0;
                   mesh_.getPolyArea(polygon, &area);
                   return area == wanted;
                 });
  }
}

void Search::find_islands() {
  const dtNavMesh& mesh = mesh_;
  for (int index = 0; index < mesh.getMaxTiles(); ++index) {
    const dtMeshTile* tile = mesh.getTile(index);
    for (int i = 0; tile->header != nullptr && i < tile->header->polyCount; ++i) {
      flood(mesh.getPolyRefBase(tile) | static_cast<dtPolyRef>(i));
    }
  }
}

void Search::flood(dtPolyRef first) {
  if (!islands_.emplace(first, island_count_).second) return;
  for (std::vector<dtPolyRef> open{first}; !open.empty();) {
    const dtMeshTile* tile = nullptr;
    const dtPoly* polygon = nullptr;
    mesh_.getTileAndPolyByRefUnsafe(open.back(), &tile, &polygon);
    open.pop_back();
    const auto corner = [&](int i) {
      const float* vertex = &tile->verts[std::size_t{3} * polygon->verts[i]];
      return glm::dvec2{vertex[0], vertex[2]};
    };
    for (int i = 2; i < polygon->vertCount; ++i) {
      const glm::dvec2 a = corner(i - 1) - corner(0);
      const glm::dvec2 b = corner(i) - corner(0);
      area_ += std::abs(a.x * b.y - a.y * b.x) / 2;
    }
    for (unsigned link = polygon->firstLink; link != DT_NULL_LINK; link = tile->links[link].next) {
      if (islands_.emplace(tile->links[link].ref, island_count_).second)
        open.push_back(tile->links[link].ref);
    }
  }
  ++island_count_;
}

void Search::set_door(std::size_t door, bool is_shut) {
  for (const dtPolyRef polygon : door_polygons_[door]) mesh_.setPolyFlags(polygon, is_shut ? 0 : 1);
}

std::optional<Search::Spot> Search::nearest(sim::Vec3 point, float beside, float above) const {
  const sim::Vec3 center = to_recast(point);
  const sim::Vec3 half = to_recast({beside, beside, above});
  Spot spot;
  query_.findNearestPoly(&center.x, &half.x, &filter_, &spot.polygon, &spot.point.x);
  return spot.polygon != 0 ? std::optional(spot) : std::nullopt;
}

std::optional<Search::Spot> Search::spot_for(sim::Vec3 point) const {
  constexpr float kFurthestCm = 1000;
  const std::optional<Spot> spot =
      nearest(point, kRadiiToGoal * radius_ + tiles_.cell_size, kHighestGoalCm / 2);
  return spot ? spot : nearest(point, kFurthestCm, kFurthestCm);
}

bool Search::leads_straight_to(const Spot& from, const Spot& to) {
  float share = 0;
  sim::Vec3 normal{};
  query_.raycast(from.polygon, &from.point.x, &to.point.x, &filter_, &share, &normal.x,
                 corridor_.data(), &corridor_size_, kLongestCorridor);
  return share >= 1 && corridor_size_ > 0 && corridor_[corridor_size_ - 1] == to.polygon;
}

bool Search::is_clear(sim::Vec3 from, sim::Vec3 to) {
  const std::optional<Spot> start = spot_for(from);
  const std::optional<Spot> end = nearest(to, radius_ / 2, kHighestGoalCm);
  return start && end && leads_straight_to(*start, *end);
}

sim::Way Search::find_way(sim::Vec3 from, sim::Vec3 to) {
  const std::optional<Spot> start = spot_for(from);
  if (!start) return {.corners = {to}, .effort = 1};
  const std::optional<Spot> end = spot_for(to);
  if (!end) return {.arrives = false, .effort = 1};
  const sim::Vec3 shortfall = to - from_recast(end->point);
  sim::Way way{.arrives =
                   glm::length(sim::Vec2(shortfall)) <= kRadiiToGoal * radius_ + tiles_.cell_size &&
                   std::abs(shortfall.z) <= kHighestGoalCm};
  const bool is_straight = leads_straight_to(*start, *end);
  way.effort = 1 + corridor_size_;
  if (is_straight) {
    way.corners.push_back(way.arrives ? to : from_recast(end->point));
    return way;
  }

  const bool is_connected = islands_.at(start->polygon) == islands_.at(end->polygon);
  int looked_at = 0;
  query_.initSlicedFindPath(start->polygon, end->polygon, &start->point.x, &end->point.x, &filter_);
  query_.updateSlicedFindPath(is_connected ? kMostNodes : kMostNodesInVain, &looked_at);
  const dtStatus found =
      query_.finalizeSlicedFindPath(corridor_.data(), &corridor_size_, kLongestCorridor);
  way.effort += looked_at;
  if (dtStatusFailed(found) || corridor_size_ == 0) return {.arrives = false, .effort = way.effort};
  const bool is_whole = corridor_[corridor_size_ - 1] == end->polygon;
  // Such a search goes on from further along.
  const bool ran_out = is_connected && dtStatusDetail(found, DT_OUT_OF_NODES | DT_BUFFER_TOO_SMALL);
  way.arrives = way.arrives && (is_whole || ran_out);

  sim::Vec3 last = end->point;
  // Detour would take a goal that is only above or below the last polygon for being on it.
  if (!is_whole)
    query_.closestPointOnPoly(corridor_[corridor_size_ - 1], &end->point.x, &last.x, nullptr);
  std::array<sim::Vec3, decltype(way.corners)::static_capacity> corners;
  int count = 0;
  const dtStatus pulled =
      query_.findStraightPath(&start->point.x, &last.x, corridor_.data(), corridor_size_,
                              &corners[0].x, nullptr, nullptr, &count, corners.size());
  way.goes_on = dtStatusDetail(pulled, DT_BUFFER_TOO_SMALL) || (ran_out && !is_whole);
  for (int i = 1; i < count; ++i) way.corners.push_back(from_recast(corners[i]));
  if (way.arrives && !way.goes_on) {
    if (!way.corners.empty()) way.corners.pop_back();
    way.corners.push_back(to);
  }
  return way;
}

}  // namespace gasworks::nav
