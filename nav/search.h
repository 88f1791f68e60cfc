// Has Detour answer one question at a time about a mesh.
#pragma once

#include <DetourNavMesh.h>
#include <DetourNavMeshQuery.h>

#include <array>
#include <optional>
#include <unordered_map>
#include <vector>

#include "nav/tiles.h"
#include "sim/pack/pathfinder.h"

namespace gasworks::nav {

// It has its own copy of the tiles, as a door is shut by changing them.
class Search {
 public:
  Search(Tiles tiles, std::span<const sim::Hull> doors, float radius);

  void set_door(std::size_t door, bool is_shut);
  // A straight line, if there is no mesh where it starts.
  sim::Way find_way(sim::Vec3 from, sim::Vec3 to);
  bool is_clear(sim::Vec3 from, sim::Vec3 to);

  std::size_t polygons() const { return islands_.size(); }
  std::size_t islands() const { return island_count_; }
  // Across the ground, in square metres.
  double area() const { return area_; }

 private:
  static constexpr int kLongestCorridor = 2048;

  struct Spot {
    dtPolyRef polygon = 0;
    sim::Vec3 point{};  // In Recast's frame.
  };

  void find_islands();
  void flood(dtPolyRef first);
  std::optional<Spot> nearest(sim::Vec3 point, float beside, float above) const;
  std::optional<Spot> spot_for(sim::Vec3 point) const;
  bool leads_straight_to(const Spot& from, const Spot& to);

  Tiles tiles_;
  float radius_;
  dtNavMesh mesh_;
  dtNavMeshQuery query_;
  dtQueryFilter filter_;
  std::vector<std::vector<dtPolyRef>> door_polygons_;
  // With every door open.
  std::unordered_map<dtPolyRef, std::size_t> islands_;
  std::size_t island_count_ = 0;
  double area_ = 0;
  std::array<dtPolyRef, kLongestCorridor> corridor_{};
  int corridor_size_ = 0;
};

}  // namespace gasworks::nav
