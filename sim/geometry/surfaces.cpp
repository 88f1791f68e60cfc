#include "sim/geometry/surfaces.h"

#include <algorithm>
#include <cmath>
#include <string>

namespace gasworks::sim {
namespace {

// Contacts this close together, in centimetres, are one edge found through two of its faces.
constexpr double kSameContact = 0.1;

// Keeps the first contact of a sweep, and shortens the sweep to it.
class FirstContactSearch {
 public:
  FirstContactSearch(const Sweep& sweep, bool floor) : sweep_(sweep) {
    if (floor) consider(Floor{});
  }

  template <class Solid>
  void consider(const Solid& solid) {
    const std::optional<Contact> contact = first_contact(sweep_, solid);
    if (!contact) return;
    double flatness = contact->flatness;
    if (first_ && glm::distance(first_->point, contact->point) < kSameContact) {
      flatness = first_->flatness = std::max(flatness, first_->flatness);
    }
    if (first_ && first_->distance <= contact->distance) return;
    first_ = {contact->distance, contact->point, contact->normal, flatness};
    sweep_.range = std::min(sweep_.range, contact->distance + kSameContact);
  }

  const Sweep& sweep() const { return sweep_; }
  const std::optional<Contact>& result() const { return first_; }

 private:
  Sweep sweep_;
  std::optional<Contact> first_;
};

class DeepestOverlapSearch {
 public:
  DeepestOverlapSearch(const Axis& axis, double nearer_than, bool floor)
      : axis_(axis), nearer_than_(nearer_than) {
    if (floor) keep(separation(axis, Floor{}));
  }

  void consider(const Bounds& box) { keep(separation(axis_, box)); }
  void consider(const Triangle& triangle) {
    const Face face(triangle);
    const double from_plane =
        std::abs(face.height_of(axis_.center)) - axis_.half_length * std::abs(face.normal.z);
    if (from_plane < nearer_than_) keep(separation(axis_, face));
  }

  const std::optional<Separation>& result() const { return deepest_; }

 private:
  void keep(const Separation& apart) {
    if (apart.distance >= nearer_than_) return;
    nearer_than_ = apart.distance;
    deepest_ = apart;
  }

  Axis axis_;
  double nearer_than_;
  std::optional<Separation> deepest_;
};

std::vector<Bounds> boxes_of(const LevelShape& shape) {
  std::vector<Bounds> boxes;
  boxes.reserve(shape.boxes.size());
  for (const auto& [center, half] : shape.boxes) boxes.push_back({center - half, center + half});
  return boxes;
}

std::vector<Triangle> triangles_of(const LevelShape& shape) {
  const auto corner = [&](std::size_t i) { return shape.vertices[shape.indices[i]]; };
  std::vector<Triangle> triangles;
  triangles.reserve(shape.indices.size() / 3);
  for (std::size_t i = 0; i < shape.indices.size(); i += 3) {
    const Triangle triangle{corner(i), corner(i + 1), corner(i + 2)};
    const PreciseVec3 a = triangle.a;
    const PreciseVec3 area = glm::cross(PreciseVec3{triangle.b} - a, PreciseVec3{triangle.c} - a);
    // Modelling tools leave triangles with no area, and so with no normal.
    if (glm::dot(area, area) > 1e-12) triangles.push_back(triangle);
  }
  return triangles;
}

}  // namespace

Surfaces::Surfaces(const LevelShape& shape)
    : floor_(shape.floor), boxes_(boxes_of(shape)), triangles_(triangles_of(shape)) {
  std::vector<Bounds> items = boxes_;
  items.reserve(boxes_.size() + triangles_.size());
  for (const Triangle& triangle : triangles_) items.push_back(bounds_of(triangle));
  tree_ = BoundsTree(items);
  if (floor_ || items.empty()) return;
  lowest_ = items.front().min.z;
  for (const Bounds& item : items) lowest_ = std::min(lowest_, item.min.z);
}

std::optional<Contact> Surfaces::first_contact(const Sweep& sweep) const {
  FirstContactSearch search(sweep, floor_);
  tree_.for_each_along(search.sweep(), [&](std::uint32_t item) {
    with_solid(item, [&](const auto& solid) { search.consider(solid); });
    return true;
  });
  return search.result();
}

bool Surfaces::blocks_sight(const Sweep& ray) const {
  if (floor_ && sim::blocks_sight(ray, Floor{})) return true;
  bool blocked = false;
  tree_.for_each_along(ray, [&](std::uint32_t item) {
    blocked = with_solid(item, [&](const auto& solid) { return sim::blocks_sight(ray, solid); });
    return !blocked;
  });
  return blocked;
}

std::optional<Separation> Surfaces::deepest_overlap(const Axis& axis, double radius,
                                                    double depth) const {
  DeepestOverlapSearch search(axis, radius - depth, floor_);
  tree_.for_each_within(Sweep{axis, radius}.bounds(), [&](std::uint32_t item) {
    with_solid(item, [&](const auto& solid) { search.consider(solid); });
    return true;
  });
  return search.result();
}

NearbySurfaces::NearbySurfaces(const Surfaces& level, std::span<const Obstacle> bodies,
                               const Bounds& region)
    : level_(level), bodies_(bodies), region_(region) {
  level.tree_.for_each_within(region, [&](std::uint32_t item) {
    if (count_ < kCapacity) items_[count_] = item;
    return ++count_ <= kCapacity;
  });
}

bool NearbySurfaces::is_bare_floor() const {
  return level_.floor_ && count_ == 0 && std::ranges::none_of(bodies_, [&](const Obstacle& body) {
           return region_.overlaps(bounds_of(body.hull));
         });
}

std::optional<Contact> NearbySurfaces::first_contact(const Sweep& sweep) const {
  std::optional<Contact> first = first_contact_with_level(sweep);
  for (const Obstacle& body : bodies_) {
    if (!sweep.bounds().overlaps(bounds_of(body.hull))) continue;
    const std::optional<Contact> contact = sim::first_contact(sweep, body.hull);
    if (contact && (!first || contact->distance < first->distance)) first = contact;
  }
  return first;
}

std::optional<Separation> NearbySurfaces::deepest_overlap(const Axis& axis, double radius,
                                                          double depth) const {
  std::optional<Separation> deepest = deepest_in_level(axis, radius, depth);
  for (const Obstacle& body : bodies_) {
    const Separation apart = separation(axis, body.hull);
    if (apart.distance < (deepest ? deepest->distance : radius - depth)) deepest = apart;
  }
  return deepest;
}

std::optional<Contact> NearbySurfaces::first_contact_with_level(const Sweep& sweep) const {
  const Bounds reach = sweep.bounds();
  if (!covers(reach)) return level_.first_contact(sweep);
  FirstContactSearch search(sweep, level_.floor_);
  for (const std::uint32_t item : items()) {
    level_.with_solid(item, [&](const auto& solid) {
      if (reach.overlaps(bounds_of(solid))) search.consider(solid);
    });
  }
  return search.result();
}

std::optional<Separation> NearbySurfaces::deepest_in_level(const Axis& axis, double radius,
                                                           double depth) const {
  const Bounds reach = Sweep{axis, radius}.bounds();
  if (!covers(reach)) return level_.deepest_overlap(axis, radius, depth);
  DeepestOverlapSearch search(axis, radius - depth, level_.floor_);
  for (const std::uint32_t item : items()) {
    level_.with_solid(item, [&](const auto& solid) {
      if (reach.overlaps(bounds_of(solid))) search.consider(solid);
    });
  }
  return search.result();
}

}  // namespace gasworks::sim
