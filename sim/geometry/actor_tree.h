// A tree of boxes over actors, in which to find the best few of a crowd without looking at the
// rest. Unlike a grid it copes with a crowd that has run into a heap, and it knows where each team
// is. It is rebuilt whole in linear time, by sorting the actors along a Z-order curve.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "sim/core/ids.h"
#include "sim/core/vector.h"

namespace gasworks::sim {

// Rebuilding allocates nothing within what was reserved.
class ActorTree {
 public:
  static constexpr std::size_t kLeafSize = 12;

  struct Entry {
    Vec3 position{};
    std::uint16_t slot = 0;
    Team team = 0;
    // Its place on the curve, set by `index`.
    std::uint32_t code = 0;
  };

  // What all the entries below it lie within.
  struct Node {
    Vec3 low{};
    Vec3 high{};
    std::uint16_t lowest_slot = 0;
    Team lowest_team = 0;
    Team highest_team = 0;
    // Of a leaf's entries. Any other node has two children.
    std::uint16_t count = 0;
    // Its first entry, or its first child.
    std::uint16_t first = 0;

    bool is_leaf() const { return count > 0; }
  };

  void reserve(std::size_t count);
  void clear() { entries_.clear(); }
  // In order of slot.
  void add(const Entry& entry) { entries_.push_back(entry); }
  // After the last `add`.
  void index();

  std::size_t size() const { return entries_.size(); }
  // Null if it is empty.
  const Node* root() const { return entries_.empty() ? nullptr : nodes_.data(); }
  std::span<const Node, 2> children_of(const Node& node) const {
    return std::span<const Node, 2>(&nodes_[node.first], 2);
  }
  std::span<const Entry> entries_of(const Node& leaf) const {
    return {&entries_[leaf.first], leaf.count};
  }

 private:
  void assign_codes();
  void sort_by_code();
  Node build(std::span<const Entry> entries);

  std::vector<Entry> entries_;
  std::vector<Entry> scratch_;
  std::vector<Node> nodes_;
};

}  // namespace gasworks::sim
