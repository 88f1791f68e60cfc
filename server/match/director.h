// What a scenario takes over from a match: who is in it, and what happens within a tick.
#pragma once

#include <span>

#include "sim/rules/abilities/input.h"

namespace gasworks::match {

// A directed match has one player, and plays on past its score and time limits.
class Director {
 public:
  virtual ~Director() = default;

  // The actor that the player is given on joining.
  virtual sim::ActorId players_pawn() const = 0;
  // In place of sim::run_tick. It must advance the state by one tick, and leave the reports.
  virtual void run_tick(sim::Simulation& sim, std::span<const sim::InputFrame> frames) = 0;
};

}  // namespace gasworks::match
