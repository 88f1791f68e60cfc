#include "wire/input.h"

#include <algorithm>
#include <cmath>

#include "sim/pack/game.h"
#include "wire/checker.h"
#include "wire/messages/game.h"
#include "wire/target_data.h"

namespace gasworks::wire {
namespace {

using CommandKind = sim::Command::Kind;

void encode_command(const sim::Command& command, const sim::Pack& pack, msg::Command& message) {
  switch (command.kind) {
    case CommandKind::kPress:
      message.set_press(command.input.value);
      break;
    case CommandKind::kRelease:
      message.set_release(command.input.value);
      break;
    case CommandKind::kActivate:
      message.mutable_activate()->set_ability(command.ability.value);
      message.mutable_activate()->set_prediction_key(command.key);
      if (command.data.kind == sim::TargetDataKind::kNone) break;
      encode_target_data(command.data, pack, *message.mutable_activate()->mutable_target_data());
      break;
    case CommandKind::kCancelAbility:
      message.mutable_cancel_ability()->set_ability(command.ability.value);
      message.mutable_cancel_ability()->set_prediction_key(command.key);
      break;
    case CommandKind::kConfirmTargeting:
      message.mutable_confirm();
      break;
    case CommandKind::kCancelTargeting:
      message.mutable_cancel();
      break;
    case CommandKind::kTargetData:
      message.mutable_target_data()->set_ability(command.ability.value);
      message.mutable_target_data()->set_prediction_key(command.key);
      encode_target_data(command.data, pack, *message.mutable_target_data()->mutable_data());
      break;
  }
}

sim::Command decode_command(const msg::Command& message, const sim::Game& game, Checker& check) {
  const auto for_input = [&](CommandKind kind, std::string_view field, std::uint32_t tag) {
    check.known(field, "tag", tag, game.pack().tags.size());
    return sim::Command{.kind = kind, .input = sim::TagId::at(tag)};
  };
  const auto for_ability = [&](CommandKind kind, std::string_view field, const auto& about,
                               const msg::TargetData& data) {
    check.known(field, "ability", about.ability(), game.pack().abilities.size());
    return sim::Command{.kind = kind,
                        .ability = sim::AbilityId::at(about.ability()),
                        .key = about.prediction_key(),
                        .data = decode_target_data(data, game, check)};
  };

  switch (message.kind_case()) {
    case msg::Command::kPress:
      return for_input(CommandKind::kPress, "press", message.press());
    case msg::Command::kRelease:
      return for_input(CommandKind::kRelease, "release", message.release());
    case msg::Command::kActivate:
      return for_ability(CommandKind::kActivate, "activate", message.activate(),
                         message.activate().target_data());
    case msg::Command::kCancelAbility:
      return for_ability(CommandKind::kCancelAbility, "cancel_ability", message.cancel_ability(),
                         msg::TargetData{});
    case msg::Command::kConfirm:
      return {.kind = CommandKind::kConfirmTargeting};
    case msg::Command::kCancel:
      return {.kind = CommandKind::kCancelTargeting};
    case msg::Command::kTargetData:
      if (message.target_data().data().kind_case() == msg::TargetData::KIND_NOT_SET) {
        check.fail("target_data", "holds no data of a kind that this server knows");
      }
      return for_ability(CommandKind::kTargetData, "target_data", message.target_data(),
                         message.target_data().data());
    case msg::Command::KIND_NOT_SET:
      break;
  }
  check.fail("commands", "one is empty, or of a kind that this server does not know");
  return {};
}

}  // namespace

sim::Vec2 canonical_move(sim::Vec2 move) {
  // The margin is for a direction that is already as near to unit length as floats allow.
  constexpr double kLongest = 1 + 1e-6;
  const double x = move.x;
  const double y = move.y;
  const double length = std::sqrt(x * x + y * y);
  if (length > kLongest) move = {x / length, y / length};
  return move + 0.0F;  // Turns -0, which some encoders leave out, into 0.
}

sim::Aim canonical_aim(sim::Aim aim) {
  return {std::fmod(aim.yaw, 360.0F) + 0.0F, std::clamp(aim.pitch, -90.0F, 90.0F) + 0.0F};
}

void encode_frame(const sim::InputFrame& frame, const sim::Pack& pack, msg::InputFrame& message) {
  message.Clear();
  message.set_tick(frame.tick);
  message.set_move_x(frame.move.x);
  message.set_move_y(frame.move.y);
  message.mutable_aim()->set_yaw(frame.aim.yaw);
  message.mutable_aim()->set_pitch(frame.aim.pitch);
  message.set_view_time_us(frame.view_time.count());
  for (const auto& command : frame.commands) encode_command(command, pack, *message.add_commands());
}

Problem decode_frame(const msg::InputFrame& message, const sim::Game& game,
                     std::size_t max_commands, DecodedFrame& frame) {
  Checker check;
  frame.tick = message.tick();
  frame.move = canonical_move(
      {check.finite("move_x", message.move_x()), check.finite("move_y", message.move_y())});
  frame.aim.reset();
  if (message.has_aim()) {
    frame.aim = canonical_aim({check.finite("aim.yaw", message.aim().yaw()),
                               check.finite("aim.pitch", message.aim().pitch())});
  }
  frame.view_time = std::clamp(sim::Time{message.view_time_us()}, -sim::kNever, sim::kNever);
  frame.commands.clear();
  if (check.at_most("commands", message.commands_size(), max_commands)) {
    for (const msg::Command& command : message.commands()) {
      frame.commands.push_back(decode_command(command, game, check));
    }
  }
  return check.take();
}

}  // namespace gasworks::wire
