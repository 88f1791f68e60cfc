#include "client/cpp/session/reported_pawn.h"

#include <algorithm>

#include "client/cpp/view/convert.h"
#include "client/cpp/view/show_actor.h"
#include "wire/input.h"

namespace gasworks::client {

ReportedPawn::ReportedPawn(const msg::Welcome& welcome, const RemoteWorld& world,
                           Connection& connection)
    : world_(world),
      connection_(connection),
      entity_(welcome.entity()),
      tick_rate_(static_cast<int>(welcome.tick_rate())) {}

wire::Problem ReportedPawn::receive(const msg::Update& /*update*/, Duration /*now*/) {
  has_heard_ = true;
  return std::nullopt;
}

void ReportedPawn::play(Duration now, Controls& controls, const Sight& sight) {
  if (now < next_tick_at_) return;
  const Duration tick_length = sim::time_of(1, tick_rate_);
  next_tick_at_ = std::max(next_tick_at_, now - tick_length / 2) + tick_length;
  if (entity_ == 0) return;

  commands_.clear();
  controls.take_commands(commands_);
  wire::encode_frame({.move = controls.move,
                      .aim = controls.aim.value_or(sim::Aim{}),
                      .view_time = sight.view_time,
                      .commands = commands_},
                     no_pack_, connection_.frame());
  if (!controls.aim) connection_.frame().clear_aim();
  connection_.send_frame();
}

void ReportedPawn::show(Duration /*now*/, const Controls& controls, Entity& self, State& state,
                        Refill<Entity>& /*entities*/) {
  wire::read_own_state(world_.reported().own, own_);
  state.time = sim::time_of(world_.reported().tick, tick_rate_);
  if (entity_ == 0) return;
  world_.show_entity(entity_, self);
  if (controls.aim) self.aim = shown(*controls.aim);
  show_own_state(own_, self, state);
  state.targeting.clear();
  for (const wire::TargetRequestFields& request : own_.target_requests) {
    if (request.needs_confirmation) state.targeting.push_back({.ability = request.ability});
  }
}

}  // namespace gasworks::client
