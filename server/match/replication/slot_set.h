// A set of replicas' slots that empties at no cost, so that viewers can take turns with one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "server/match/replication/replicas.h"

namespace gasworks::match {

class SlotSet {
 public:
  void reserve(std::size_t slots) { rounds_.reserve(slots); }

  // Empties it, to hold slots below `slot_count`.
  void reset(std::size_t slot_count) {
    rounds_.resize(slot_count);
    ++round_;
  }

  void insert(Replicas::Slot slot) { rounds_[slot] = round_; }
  bool contains(Replicas::Slot slot) const { return rounds_[slot] == round_; }

 private:
  // By slot, the latest round in which it was a member.
  std::vector<std::uint64_t> rounds_;
  std::uint64_t round_ = 0;
};

}  // namespace gasworks::match
