// The player's own pawn, whether it is predicted or only reported. One lasts for one stream.
#pragma once

#include <span>
#include <vector>

#include "client/cpp/session/connection.h"
#include "client/cpp/session/controls.h"
#include "client/cpp/view/refill.h"
#include "wire/problem.h"

namespace gasworks::client {

// What the player was looking at.
struct Sight {
  std::span<const Entity> entities;
  sim::Time view_time{};
  std::span<const Player> players;
  std::span<const std::int32_t> team_scores;
};

class OwnPawn {
 public:
  virtual ~OwnPawn() = default;

  // Whether the player has been told of this event of the server's already, by prediction. Ask for
  // each of an update's events before passing on the update.
  virtual bool confirm(const Event& event, sim::Tick tick) = 0;
  [[nodiscard]] virtual wire::Problem receive(const msg::Update& update, Duration now) = 0;
  virtual bool ready() const = 0;

  // The oldest view from which a frame that is due now could have its claims accepted, if `newest`
  // is recent enough to allow any.
  virtual std::optional<sim::Time> oldest_view(Duration now, sim::Time newest) = 0;
  // Sends the frames that are due.
  virtual void play(Duration now, Controls& controls, const Sight& sight) = 0;
  virtual Duration next_tick_at() const = 0;

  // Sets `self` and the state's time, abilities, effects, inventory and targeting, and adds any
  // entities that it predicts.
  virtual void show(Duration now, const Controls& controls, Entity& self, State& state,
                    Refill<Entity>& entities) = 0;
  // Puts in what only the rules can say.
  virtual void describe(AbilityDescription& /*description*/) {}
};

}  // namespace gasworks::client
