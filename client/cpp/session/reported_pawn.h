// The player's own pawn for a client that does not predict: as the server last reported it.
#pragma once

#include "client/cpp/session/own_pawn.h"
#include "client/cpp/view/remote_world.h"
#include "sim/pack/pack.h"

namespace gasworks::client {

class ReportedPawn final : public OwnPawn {
 public:
  ReportedPawn(const msg::Welcome& welcome, const RemoteWorld& world, Connection& connection);

  bool confirm(const Event& /*event*/, sim::Tick /*tick*/) override { return false; }
  wire::Problem receive(const msg::Update& update, Duration now) override;
  // A spectator has no pawn to wait for.
  bool ready() const override {
    return entity_ == 0 ? has_heard_ : world_.reported().entities.contains(entity_);
  }
  std::optional<sim::Time> oldest_view(Duration /*now*/, sim::Time /*newest*/) override {
    return std::nullopt;
  }
  void play(Duration now, Controls& controls, const Sight& sight) override;
  Duration next_tick_at() const override { return next_tick_at_; }
  void show(Duration now, const Controls& controls, Entity& self, State& state,
            Refill<Entity>& entities) override;

 private:
  const RemoteWorld& world_;
  Connection& connection_;
  EntityId entity_;
  int tick_rate_;
  bool has_heard_ = false;
  Duration next_tick_at_ = Duration::min();
  std::vector<sim::Command> commands_;
  wire::OwnState own_;
  // Encoding a frame needs a pack only for the names in target data, and this sends none.
  sim::Pack no_pack_;
};

}  // namespace gasworks::client
