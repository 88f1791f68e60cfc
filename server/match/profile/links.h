// Which actors, by slot, have dealt with each other since they were last in a cut.
#pragma once

#include <cstdint>
#include <numeric>
#include <vector>

#include "sim/core/limits.h"

namespace gasworks::match {

// Disjoint sets. After its construction it allocates nothing.
class Links {
 public:
  Links() : parent_(sim::kMaxActors), is_linked_(sim::kMaxActors) {
    std::iota(parent_.begin(), parent_.end(), Slot{0});
  }

  using Slot = std::uint16_t;

  // The same for all of one set.
  Slot root_of(Slot slot) {
    while (parent_[slot] != slot) slot = parent_[slot] = parent_[parent_[slot]];
    return slot;
  }
  bool is_linked(Slot slot) const { return is_linked_[slot]; }

  void link(Slot one, Slot other) {
    parent_[root_of(one)] = root_of(other);
    is_linked_[one] = is_linked_[other] = true;
  }
  // Must be done for all of a set.
  void unlink(Slot slot) {
    parent_[slot] = slot;
    is_linked_[slot] = false;
  }

 private:
  std::vector<Slot> parent_;
  std::vector<bool> is_linked_;
};

}  // namespace gasworks::match
