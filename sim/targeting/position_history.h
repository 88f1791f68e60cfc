// Where every actor was at each of the last few ticks, for lag compensation (rules D5 and D7).
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sim/core/ids.h"
#include "sim/core/list.h"
#include "sim/core/time.h"
#include "sim/targeting/actor_grid.h"

namespace gasworks::sim {

struct PositionSample {
  ActorId actor;
  // How often it had teleported or respawned by then.
  std::uint32_t teleports = 0;
  Vec3 position{};
};

// A time, as the two recorded ticks around it.
struct Moment {
  Tick earlier = 0;
  Tick later = 0;
  float share = 0;
};

class PositionHistory {
 public:
  bool empty() const { return frames_.empty(); }
  // Sizes the ring, once, before the first frame.
  void keep(std::size_t ticks, Tick first);
  // Drops the oldest frame and opens an empty one, unless `tick` is the newest already.
  void advance_to(Tick tick);
  // Into the newest frame. `radius` is that of the actor's capsule.
  void record(const PositionSample& sample, float radius);

  // A time beyond either end of the history is that end.
  Moment moment_at(Time time, int tick_rate) const;
  Moment newest() const { return {newest_, newest_, 0}; }

  // An actor that teleported between the two ticks is where it was until the later one. An actor
  // that came after the moment is where it first stood.
  std::optional<PositionSample> sample_at(const Moment& moment, ActorId actor) const;

  using ActorIds = List<ActorId, kCrowd>;
  // All whose capsules were within `reach` of the segment, seen from above, and some more.
  ActorIds near(const Moment& moment, Vec2 from, Vec2 to, float reach);

 private:
  struct Frame {
    // By slot.
    std::vector<PositionSample> samples;
    // The furthest that anyone walked to get here from the frame before.
    float longest_step = 0;
    // Built when it is first asked for: most frames never are.
    ActorGrid grid;
    bool indexed = false;
  };

  Frame& frame(Tick tick) { return frames_[tick % frames_.size()]; }
  const Frame& frame(Tick tick) const { return frames_[tick % frames_.size()]; }
  void make_room_for(std::size_t slots);
  void index(Frame& unindexed);

  std::vector<Frame> frames_;
  Tick oldest_ = 0;
  Tick newest_ = 0;
  float widest_radius_ = 0;
  std::vector<ActorGrid::Entry> scratch_;
};

}  // namespace gasworks::sim
