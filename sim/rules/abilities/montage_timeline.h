// Moving along a montage's timeline (rules M1 and M2).
#pragma once

#include <cstdint>

#include "sim/pack/montage.h"
#include "sim/state/events.h"
#include "sim/state/montage_playback.h"

namespace gasworks::sim {

class Simulation;
struct Actor;

inline constexpr double kSlowestMontageRate = 0.001;
inline constexpr double kFastestMontageRate = 1000;

// The next thing that happens to a playing montage.
struct Milestone {
  enum class Kind : std::uint8_t { kNotify, kBlendOut, kJump, kEnd };

  Kind kind = Kind::kEnd;
  Duration position{};
  // For kJump.
  Duration destination{};
};

Milestone next_milestone(const Montage& montage, const MontagePlayback& playback);

// Plays the actor's montage on from `position`.
void seek_montage(Simulation& sim, Actor& actor, Duration position);
// Wakes its task at the next milestone.
void schedule_milestone(Simulation& sim, Actor& actor);

// Each tells clients of the change.
void report_montage(Simulation& sim, const Actor& actor, MontageChanged::Kind kind);
void stop_montage(Simulation& sim, Actor& actor, MontageChanged::Kind kind);
void jump_montage(Simulation& sim, Actor& actor, Duration position);

}  // namespace gasworks::sim
