#include "nav/mesh.h"

#include <algorithm>

#include "nav/going_round.h"
#include "nav/search.h"

namespace gasworks::nav {

// A search that nobody else is using, with some doors shut for as long as it is held.
class Mesh::Loan {
 public:
  explicit Loan(const Mesh& mesh) : mesh_(mesh) {
    const std::scoped_lock lock(mesh.mutex_);
    if (mesh.idle_.empty()) {
      search_ = std::make_unique<Search>(mesh.tiles_, mesh.doors_, mesh.walker_.capsule.radius);
      return;
    }
    search_ = std::move(mesh.idle_.back());
    mesh.idle_.pop_back();
  }
  Loan(const Loan&) = delete;
  Loan& operator=(const Loan&) = delete;

  ~Loan() {
    for (const std::size_t door : shut_) search_->set_door(door, false);
    const std::scoped_lock lock(mesh_.mutex_);
    mesh_.idle_.push_back(std::move(search_));
  }

  Search* operator->() const { return search_.get(); }

  // False if it is no door, or has left its place.
  bool shut(const sim::Hull& body) {
    const auto door = std::ranges::find_if(mesh_.doors_, [&](const sim::Hull& each) {
      const sim::Vec3 moved = body.center - each.center;
      return each.core == body.core && glm::dot(each.forward, body.forward) > kSameFacing &&
             glm::length(sim::Vec2(moved)) < kSamePlaceCm && std::abs(moved.z) < 2 * each.core.z;
    });
    if (door == mesh_.doors_.end()) return false;
    search_->set_door(shut_.emplace_back(door - mesh_.doors_.begin()), true);
    return true;
  }

 private:
  static constexpr float kSamePlaceCm = 20;
  static constexpr float kSameFacing = 0.999F;

  const Mesh& mesh_;
  std::unique_ptr<Search> search_;
  sim::List<std::size_t, 16> shut_;
};

Mesh::Mesh(const sim::LevelShape& shape, const sim::MovementSettings& walker,
           std::vector<sim::Hull> doors, std::size_t most_cells)
    : walker_(walker),
      has_floor_(shape.floor),
      doors_(std::move(doors)),
      tiles_(build_tiles(shape, walker, doors_, most_cells)) {
  // So that the first match to ask does not wait for it.
  if (!tiles_.data.empty()) const Loan first(*this);
}

Mesh::~Mesh() = default;

std::optional<std::pair<sim::Vec3, sim::Vec3>> Mesh::part_on_tiles(sim::Vec3 from,
                                                                   sim::Vec3 to) const {
  if (tiles_.data.empty()) return std::nullopt;
  if (!has_floor_) return std::pair(from, to);
  const float inset = walker_.capsule.radius;
  float enter = 0;
  float leave = 1;
  for (int axis = 0; axis < 2; ++axis) {
    const float low = tiles_.bounds.min[axis] + inset - from[axis];
    const float high = tiles_.bounds.max[axis] - inset - from[axis];
    const float pace = to[axis] - from[axis];
    if (pace == 0 && (low > 0 || high < 0)) return std::nullopt;
    if (pace == 0) continue;
    enter = std::max(enter, (pace > 0 ? low : high) / pace);
    leave = std::min(leave, (pace > 0 ? high : low) / pace);
  }
  if (enter > leave) return std::nullopt;
  const auto on_floor = [&](float share) {
    return sim::Vec3{sim::Vec2(from + (to - from) * share), 0};
  };
  return std::pair(enter > 0 ? on_floor(enter) : from, leave < 1 ? on_floor(leave) : to);
}

sim::Way Mesh::find_way(sim::Vec3 from, sim::Vec3 to, std::span<const sim::Obstacle> bodies) const {
  std::optional<Loan> search;
  if (!tiles_.data.empty()) search.emplace(*this);
  sim::List<sim::Hull, 8> boxes;
  for (const sim::Obstacle& body : bodies) {
    if (!search || !search->shut(body.hull)) boxes.push_back(body.hull);
  }

  sim::Way way{.corners = {to}};
  if (const auto part = part_on_tiles(from, to); part && search) {
    way = (*search)->find_way(part->first, part->second);
    if (part->first != from && way.corners.size() > 1)
      way.corners.insert(way.corners.begin(), part->first);
    if (part->second != to && way.arrives && !way.goes_on) way.corners.push_back(to);
  }
  way.effort += bodies.size() * doors_.size() / 16;
  const auto is_clear = [&](sim::Vec3 a, sim::Vec3 b) {
    const auto part = part_on_tiles(a, b);
    return !part || !search || (*search)->is_clear(part->first, part->second);
  };
  go_round(way, from, walker_, {boxes.data(), boxes.size()}, std::cref(is_clear));
  return way;
}

MeshSummary Mesh::summary() const {
  if (tiles_.data.empty()) return {};
  const Loan search(*this);
  return {search->polygons(), search->islands(), search->area(), tiles_.cell_size};
}

}  // namespace gasworks::nav
