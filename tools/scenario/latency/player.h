// Gives the first actor's steps to the SDK, each in the frame for the tick at which it is due.
#pragma once

#include <optional>
#include <span>

#include "client/cpp/client.h"
#include "tools/scenario/latency/rehearsal.h"
#include "tools/scenario/latency/schedule.h"

namespace gasworks::scenario {

class Player {
 public:
  // All that it is given must outlive it.
  Player(client::Client& client, const sim::Pack& pack, const Scenario& scenario,
         const Rehearsal& rehearsal, std::span<const sim::ActorId> cast, int tick_rate,
         Schedule& schedule);

  // Runs one of the game's frames.
  void update();
  // Schedules that tick's steps, unless it has done so.
  void prepare(sim::Tick tick);

 private:
  // What the frame being filled holds.
  struct Frame {
    std::size_t commands = 0;
    bool has_claim = false;
    bool has_aim = false;
    bool has_move = false;
    bool uses_aim = false;
    bool uses_move = false;
  };

  Route route_of(std::size_t index) const;
  bool is_blind_for(const RehearsedStep& rehearsed) const;
  bool needs_later_frame(Route route, const RehearsedStep& rehearsed) const;
  void give(Route route, const ScenarioStep& step, const RehearsedStep& rehearsed);
  void give_command(const sim::Command& command);
  void give_choice(const IssueCommand& claim);
  void aim_by_sight(const AimAt& at);

  client::Client& client_;
  const sim::Pack& pack_;
  const Scenario& scenario_;
  const Rehearsal& rehearsal_;
  std::span<const sim::ActorId> cast_;
  int tick_rate_;
  Schedule& schedule_;

  sim::Tick prepared_ = 0;
  sim::Tick next_step_due_;
  // Of the latest step that changed the match behind the player's back.
  sim::Tick latest_change_ = 0;
  Frame frame_;
  std::optional<sim::Vec2> next_move_;
  // The view moves on until the frame is sent, and this aim with it.
  const AimAt* tracked_ = nullptr;
};

}  // namespace gasworks::scenario
