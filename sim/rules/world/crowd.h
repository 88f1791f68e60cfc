// Working memory for a tick: some of the actors, by where they stood as it began.
#pragma once

#include <algorithm>
#include <vector>

#include "sim/core/ids.h"
#include "sim/geometry/actor_grid.h"

namespace gasworks::sim {

class Crowd {
 public:
  // More solid pawns than this do not fit around one.
  static constexpr std::size_t kMostSolidNeighbours = 24;

  struct Member {
    ActorId actor;
    Vec3 position{};
    // Nothing of it will be further than this from there, across the ground.
    float reach = 0;
    // Of two solid walkers, the one with less has the right of way.
    float way_left = 0;
  };

  void clear() {
    members_.clear();
    entries_.clear();
    longest_reach_ = 0;
  }

  void add(const Member& member) {
    entries_.push_back({Vec2(member.position), static_cast<std::uint32_t>(members_.size())});
    members_.push_back(member);
    longest_reach_ = std::max(longest_reach_, member.reach);
  }

  // After the last `add`.
  void index() { grid_.rebuild(entries_); }

  const std::vector<Member>& members() const { return members_; }

  // Visits those who may come within `reach` of the point; in a heap, only the first `most`.
  template <class Visitor>
  void for_each_near(Vec3 point, float reach, std::size_t most, Visitor visit) const {
    grid_.for_some_within(Vec2(point), reach + longest_reach_, most,
                          [&](std::uint32_t index) { visit(members_[index]); });
  }

 private:
  std::vector<Member> members_;
  std::vector<ActorGrid::Entry> entries_;
  float longest_reach_ = 0;
  ActorGrid grid_;
};

}  // namespace gasworks::sim
