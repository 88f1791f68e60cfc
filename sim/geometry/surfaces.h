// A level's solids, indexed: the whole level, and the few that are near one mover.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "sim/core/list.h"
#include "sim/geometry/bounds_tree.h"
#include "sim/geometry/hull.h"
#include "sim/geometry/level_shape.h"
#include "sim/geometry/solids.h"
#include "sim/geometry/sweep.h"

namespace gasworks::sim {

class Surfaces {
 public:
  // The shape must have passed check_shape.
  explicit Surfaces(const LevelShape& shape);

  std::optional<Contact> first_contact(const Sweep& sweep) const;
  float lowest() const { return lowest_; }
  bool blocks_sight(const Sweep& ray) const;
  // The solid that is deepest in a capsule, if any is deeper than `depth`.
  std::optional<Separation> deepest_overlap(const Axis& axis, double radius, double depth) const;

  // Visits each box, as its Bounds, and each Triangle that may reach into `region`.
  template <class Visit>
  void for_each_within(const Bounds& region, Visit visit) const {
    tree_.for_each_within(region, [&](std::uint32_t item) {
      with_solid(item, visit);
      return true;
    });
  }

 private:
  friend class NearbySurfaces;

  // Boxes are numbered first, then triangles.
  template <class Visit>
  auto with_solid(std::uint32_t item, Visit visit) const {
    return item < boxes_.size() ? visit(boxes_[item]) : visit(triangles_[item - boxes_.size()]);
  }

  bool floor_ = false;
  float lowest_ = 0;
  std::vector<Bounds> boxes_;
  std::vector<Triangle> triangles_;
  BoundsTree tree_;
};

// Walks the tree once for a move's several sweeps. A question that reaches outside `region`, or a
// region too crowded to list, goes to the whole level, so the region only ever affects speed.
class NearbySurfaces {
 public:
  NearbySurfaces(const Surfaces& level, std::span<const Obstacle> bodies, const Bounds& region);

  bool is_bare_floor() const;
  std::optional<Contact> first_contact(const Sweep& sweep) const;
  std::optional<Separation> deepest_overlap(const Axis& axis, double radius, double depth) const;

 private:
  static constexpr std::size_t kCapacity = 256;

  bool covers(const Bounds& bounds) const {
    return count_ <= kCapacity && region_.contains(bounds);
  }
  std::span<const std::uint32_t> items() const { return {items_.data(), count_}; }

  std::optional<Contact> first_contact_with_level(const Sweep& sweep) const;
  std::optional<Separation> deepest_in_level(const Axis& axis, double radius, double depth) const;

  const Surfaces& level_;
  std::span<const Obstacle> bodies_;
  Bounds region_;
  std::size_t count_ = 0;
  std::array<std::uint32_t, kCapacity> items_;
};

}  // namespace gasworks::sim
