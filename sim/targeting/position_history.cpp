#include "sim/targeting/position_history.h"

#include <algorithm>
#include <bit>

namespace gasworks::sim {
namespace {

bool walked_between(const PositionSample& earlier, const PositionSample& later) {
  return earlier.actor == later.actor && earlier.teleports == later.teleports;
}

}  // namespace

void PositionHistory::keep(std::size_t ticks, Tick first) {
  frames_.resize(ticks + 1);
  oldest_ = newest_ = first;
}

void PositionHistory::advance_to(Tick tick) {
  if (tick == newest_) return;
  if (tick != newest_ + 1) {
    oldest_ = tick;
  } else if (tick - oldest_ == frames_.size()) {
    ++oldest_;
  }
  newest_ = tick;
  Frame& opened = frame(tick);
  std::fill(opened.samples.begin(), opened.samples.end(), PositionSample{});
  opened.longest_step = 0;
  opened.indexed = false;
}

void PositionHistory::record(const PositionSample& sample, float radius) {
  const std::size_t slot = sample.actor.slot;
  Frame& current = frame(newest_);
  if (slot >= current.samples.size()) make_room_for(std::bit_ceil(slot + 1));
  current.samples[slot] = sample;
  current.indexed = false;
  widest_radius_ = std::max(widest_radius_, radius);
  if (newest_ == oldest_) return;
  if (const PositionSample& before = frame(newest_ - 1).samples[slot];
      walked_between(before, sample)) {
    current.longest_step =
        std::max(current.longest_step, glm::distance(Vec2(before.position), Vec2(sample.position)));
  }
}

Moment PositionHistory::moment_at(Time time, int tick_rate) const {
  if (time >= time_of(newest_, tick_rate)) return newest();
  if (time <= time_of(oldest_, tick_rate)) return {oldest_, oldest_, 0};
  // The last tick that falls at or before the time, given that time_of rounds down.
  const auto earlier = static_cast<Tick>(((time.count() + 1) * tick_rate - 1) / 1'000'000);
  const Time start = time_of(earlier, tick_rate);
  const Duration length = time_of(earlier + 1, tick_rate) - start;
  return {earlier, earlier + 1,
          static_cast<float>((time - start).count()) / static_cast<float>(length.count())};
}

std::optional<PositionSample> PositionHistory::sample_at(const Moment& moment,
                                                         ActorId actor) const {
  if (actor.slot >= frame(newest_).samples.size()) return std::nullopt;
  PositionSample sample = frame(moment.earlier).samples[actor.slot];
  if (sample.actor == actor) {
    const PositionSample& later = frame(moment.later).samples[actor.slot];
    if (walked_between(sample, later)) {
      sample.position += (later.position - sample.position) * moment.share;
    }
    return sample;
  }
  for (Tick tick = moment.later; tick <= newest_; ++tick) {
    if (frame(tick).samples[actor.slot].actor == actor) return frame(tick).samples[actor.slot];
  }
  return std::nullopt;
}

PositionHistory::ActorIds PositionHistory::near(const Moment& moment, Vec2 from, Vec2 to,
                                                float reach) {
  Frame& earlier = frame(moment.earlier);
  if (!earlier.indexed) index(earlier);
  // The extra centimetre keeps rounding from losing a capsule that only just touches.
  const float margin = widest_radius_ + frame(moment.later).longest_step * moment.share + 1;
  ActorIds found;
  earlier.grid.for_each_near(from, to, reach + margin, [&](std::uint32_t slot) {
    found.push_back(earlier.samples[slot].actor);
  });
  return found;
}

// Every frame grows at once, so that no later tick allocates.
void PositionHistory::make_room_for(std::size_t slots) {
  scratch_.reserve(slots);
  for (Frame& each : frames_) {
    each.samples.resize(slots);
    each.grid.reserve(slots);
  }
}

void PositionHistory::index(Frame& unindexed) {
  scratch_.clear();
  for (const PositionSample& sample : unindexed.samples) {
    if (sample.actor) scratch_.push_back({Vec2(sample.position), sample.actor.slot});
  }
  unindexed.grid.rebuild(scratch_);
  unindexed.indexed = true;
}

}  // namespace gasworks::sim
