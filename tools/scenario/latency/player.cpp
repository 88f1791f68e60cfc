#include "tools/scenario/latency/player.h"

#include <utility>

#include "client/cpp/session/controls.h"
#include "wire/entity_id.h"

namespace gasworks::scenario {
namespace {

client::Vector to_client(sim::Vec3 point) { return {point.x, point.y, point.z}; }

// Whether something happens to the player, after this step and in the same moment.
bool is_followed_at_once(std::span<const ScenarioStep> steps, std::size_t index) {
  for (const ScenarioStep& step : steps.subspan(index + 1)) {
    if (std::holds_alternative<Wait>(step.action)) break;
    const bool is_passive = std::holds_alternative<Expect>(step.action) ||
                            std::holds_alternative<AimAt>(step.action) ||
                            std::holds_alternative<Move>(step.action);
    if (step.actor == kPlayer && !is_passive) return true;
  }
  return false;
}

}  // namespace

Player::Player(client::Client& client, const sim::Pack& pack, const Scenario& scenario,
               const Rehearsal& rehearsal, std::span<const sim::ActorId> cast, int tick_rate,
               Schedule& schedule)
    : client_(client),
      pack_(pack),
      scenario_(scenario),
      rehearsal_(rehearsal),
      cast_(cast),
      tick_rate_(tick_rate),
      schedule_(schedule),
      next_step_due_(schedule.start) {}

void Player::update() {
  if (tracked_ != nullptr) aim_by_sight(*tracked_);
  client_.update();
  if (client_.status() != client::Status::kPlaying) return;
  const sim::Tick predicted = Wait{client_.state().time}.ticks(tick_rate_);
  prepare(predicted + 1);
}

void Player::prepare(sim::Tick tick) {
  if (tick <= prepared_) return;
  prepared_ = tick;
  frame_ = {};
  tracked_ = nullptr;
  if (const auto move = std::exchange(next_move_, std::nullopt)) client_.set_move(move->x, move->y);

  while (!schedule_.end && next_step_due_ <= tick) {
    const std::size_t index = schedule_.steps.size();
    if (index == scenario_.steps.size()) {
      schedule_.end = tick;
      return;
    }
    const Route route = route_of(index);
    if (needs_later_frame(route, rehearsal_.steps[index])) return;
    schedule_.aimed_blind |= is_blind_for(rehearsal_.steps[index]);
    schedule_.steps.push_back({tick, route});
    give(route, scenario_.steps[index], rehearsal_.steps[index]);
  }
}

Route Player::route_of(std::size_t index) const {
  const ScenarioStep& step = scenario_.steps[index];
  if (step.actor != kPlayer) return Route::kServer;
  if (is_players_claim(step)) {
    if (rehearsal_.scripted_claims) return Route::kServer;
    if (!rehearsal_.steps[index].claims) return Route::kNowhere;
    return rehearsal_.steps[index].confirms ? Route::kConfirmedClaim : Route::kClaim;
  }
  if (players_command(step) != nullptr) return Route::kCommand;
  if (std::holds_alternative<AimAt>(step.action)) return Route::kAim;
  if (!std::holds_alternative<Move>(step.action)) return Route::kServer;
  return is_followed_at_once(scenario_.steps, index) ? Route::kMove : Route::kNextMove;
}

bool Player::is_blind_for(const RehearsedStep& rehearsed) const {
  return rehearsed.needs_sight && !rehearsal_.scripted_claims &&
         client_.state().view_time < sim::time_of(latest_change_, tick_rate_);
}

// A frame has one aim and one move, and the SDK makes its claims after all of its commands.
bool Player::needs_later_frame(Route route, const RehearsedStep& rehearsed) const {
  if (client_.status() != client::Status::kPlaying) return false;
  if (schedule_.waits_to_see && is_blind_for(rehearsed)) return true;
  if (rehearsed.needs_sight && frame_.has_claim) return true;
  if (route == Route::kAim) return frame_.has_claim || frame_.uses_aim;
  if (route == Route::kMove) return frame_.has_claim || frame_.uses_move;
  return (route == Route::kCommand || route == Route::kConfirmedClaim) &&
         frame_.commands == client::kCommandsPerFrame;
}

void Player::give(Route route, const ScenarioStep& step, const RehearsedStep& rehearsed) {
  if (const auto* wait = std::get_if<Wait>(&step.action)) {
    next_step_due_ = prepared_ + wait->ticks(tick_rate_);
    return;
  }
  if (std::holds_alternative<Expect>(step.action)) return;
  frame_.has_claim |= rehearsed.claims && !rehearsal_.scripted_claims;
  if (const auto* at = std::get_if<AimAt>(&step.action); route == Route::kAim) {
    client_.set_aim({rehearsed.aim.yaw, rehearsed.aim.pitch});
    tracked_ = rehearsed.needs_sight && !rehearsal_.scripted_claims ? at : nullptr;
    frame_.has_aim = true;
  } else if (const auto* move = std::get_if<Move>(&step.action); route == Route::kMove) {
    client_.set_move(move->direction.x, move->direction.y);
    frame_.has_move = true;
  } else if (route == Route::kNextMove) {
    next_move_ = move->direction;
  } else {
    frame_.uses_aim = frame_.has_aim;
    frame_.uses_move = frame_.has_move;
  }

  if (route == Route::kServer) latest_change_ = prepared_;
  if (route == Route::kCommand) give_command(players_command(step)->command);
  if (route == Route::kConfirmedClaim) give_command({sim::Command::Kind::kConfirmTargeting});
  if (route == Route::kClaim || route == Route::kConfirmedClaim)
    give_choice(*players_command(step));
}

// The server's side fails the step whose command does not come.
void Player::give_command(const sim::Command& command) {
  using enum sim::Command::Kind;
  ++frame_.commands;
  if (command.kind == kPress) client_.press(pack_[command.input].name);
  if (command.kind == kRelease) client_.release(pack_[command.input].name);
  if (command.kind == kActivate) client_.activate(pack_[command.ability].name);
  if (command.kind == kCancelAbility) client_.cancel_ability(pack_[command.ability].name);
  if (command.kind == kConfirmTargeting) client_.confirm_targeting();
  if (command.kind == kCancelTargeting) client_.cancel_targeting();
}

void Player::give_choice(const IssueCommand& claim) {
  const sim::TargetData& data = claim.command.data;
  client::TargetChoice choice{.actors = std::vector<client::EntityId>(),
                              .location = to_client(data.location),
                              .enum_value = data.value ? pack_[data.value].name : "",
                              .slot = static_cast<std::uint32_t>(data.to_slot)};
  for (const ActorIndex hit : claim.hits) choice.actors->push_back(wire::entity_of(cast_[hit]));
  for (const sim::NamedValue& field : data.fields) {
    if (field.name) choice.fields.push_back({pack_[field.name].name, field.value});
  }
  client_.choose_target(pack_[claim.command.ability].name, choice);
}

void Player::aim_by_sight(const AimAt& at) {
  const client::State& state = client_.state();
  client::Vector point = to_client(at.point);
  if (at.actor) {
    const client::Entity* seen = client::find_entity(state, wire::entity_of(cast_[*at.actor]));
    if (seen == nullptr) return;
    point = seen->position;
  }
  client::Vector eyes = state.self.position;
  eyes.z +=
      client_.content().pawn_shapes[state.self.pawn].in_stance(state.self.crouched).eye_height;
  client_.set_aim(client::aim_between(eyes, point));
}

}  // namespace gasworks::scenario
