// Runs a scenario's steps in a match, each at its tick, with the player's input in its place among
// them.
#pragma once

#include <deque>
#include <optional>
#include <span>

#include "server/match/director.h"
#include "tools/scenario/latency/schedule.h"
#include "tools/scenario/stage.h"

namespace gasworks::scenario {

class ServerSide final : public match::Director {
 public:
  // All that it is given must outlive it.
  ServerSide(const ScenarioFile& file, const Scenario& scenario, const RunOptions& options,
             const Schedule& schedule, bool scripted_claims);

  sim::ActorId players_pawn() const override;
  void run_tick(sim::Simulation& sim, std::span<const sim::InputFrame> frames) override;

  // It is there from the match's first tick on.
  Stage& stage() { return *stage_; }
  bool finished() const { return finished_; }

 private:
  // A command, with the frame that it came in.
  struct Sent {
    sim::Command command;
    sim::InputFrame frame;
  };

  void set_scene(sim::Simulation& sim);
  void advance(sim::Simulation& sim, std::span<const sim::InputFrame> frames);
  void take_step(sim::Simulation& sim, const ScenarioStep& step, Route route,
                 const sim::InputFrame* frame);
  void run_command(sim::Simulation& sim, const ScenarioStep& step);
  void deliver_awaited_claims(sim::Simulation& sim, bool confirmed);
  void deliver(const Sent& sent);
  void note_refusals(const sim::Simulation& sim);
  // Whether a step that is still to come in this tick takes that route.
  bool is_coming(sim::Tick tick, Route route) const;
  const content::Location& place() const;

  const ScenarioFile& file_;
  const Scenario& scenario_;
  const RunOptions& options_;
  const Schedule& schedule_;
  bool scripted_claims_;

  std::optional<Stage> stage_;
  std::size_t next_ = 0;
  bool finished_ = false;
  // Of this tick's frames, held back until their steps.
  std::deque<Sent> commands_;
  std::deque<Sent> claims_;
  std::optional<sim::Vec2> next_move_;
};

}  // namespace gasworks::scenario
