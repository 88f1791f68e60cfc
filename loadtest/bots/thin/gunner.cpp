#include "loadtest/bots/thin/gunner.h"

#include "loadtest/bots/senses.h"
#include "wire/messages/game.h"

namespace gasworks::loadtest {
namespace {

constexpr std::uint32_t kShotsPerSecond = 2;
constexpr Duration kRetargetInterval{300'000};

template <class Write>
void write_command(wire::ProtoWriter& frame, Write write) {
  frame.nested(msg::InputFrame::kCommandsFieldNumber, write);
}

}  // namespace

Gunner::Gunner(const Setting& setting, const client::Content& content)
    : setting_(setting),
      content_(content),
      dice_(setting.seed),
      sight_(setting.self, setting.team, content),
      arsenal_(content),
      shot_credit_(static_cast<std::uint32_t>(dice_.index(setting.tick_rate))) {}

void Gunner::write_frame(wire::ProtoWriter& frame, Duration now, VerdictTimer& verdicts) {
  if (setting_.behaviour == Behaviour::kIdle) return;
  move_and_aim(frame, now);
  for (shot_credit_ += kShotsPerSecond; shot_credit_ >= setting_.tick_rate;
       shot_credit_ -= setting_.tick_rate) {
    fire(frame, now, verdicts);
  }
  if (setting_.behaviour == Behaviour::kFight && now >= next_ability_) use_an_ability(frame, now);
}

void Gunner::move_and_aim(wire::ProtoWriter& frame, Duration now) {
  if (now >= next_look_) {
    next_look_ = now + kRetargetInterval;
    target_ = sight_.nearest_enemy();
  }
  sim::Vec3 position{};
  sim::Vec3 eyes{};
  if (const Glimpse* self = sight_.self()) {
    eyes = position = sight_.foresee(*self, setting_.lead_ticks);
    const auto& shapes = content_.pawn_shapes;
    if (self->pawn < shapes.size()) eyes.z += shapes[self->pawn].eye_height;
  }
  std::optional<sim::Vec3> place;
  if (const Glimpse* enemy = sight_.find(target_)) {
    place = sight_.foresee(*enemy, setting_.lead_ticks);
  }

  const sim::Vec2 move = footwork_.step(position, place, /*in_sight=*/true, dice_, now);
  const client::Aim aim = place ? aim_at(eyes, *place) : aim_at({}, {move, -0.1F});
  frame.present_real(msg::InputFrame::kMoveXFieldNumber, move.x);
  frame.present_real(msg::InputFrame::kMoveYFieldNumber, move.y);
  frame.nested(msg::InputFrame::kAimFieldNumber, [&] {
    frame.real(msg::Aim::kYawFieldNumber, aim.yaw);
    frame.real(msg::Aim::kPitchFieldNumber, aim.pitch);
  });
}

void Gunner::fire(wire::ProtoWriter& frame, Duration now, VerdictTimer& verdicts) {
  const std::optional<client::Id> weapon = arsenal_.weapon();
  if (!weapon) return;
  verdicts.start(++shots_, now);
  write_command(frame, [&] {
    frame.nested(msg::Command::kActivateFieldNumber, [&] {
      frame.varint(msg::Activate::kAbilityFieldNumber, *weapon);
      frame.varint(msg::Activate::kPredictionKeyFieldNumber, shots_);
    });
  });
}

// It finishes with the last one, and starts another.
void Gunner::use_an_ability(wire::ProtoWriter& frame, Duration now) {
  next_ability_ = now + dice_.seconds(0.3F, 0.9F);
  const auto write_input = [&](int field) {
    if (held_input_) write_command(frame, [&] { frame.present_varint(field, *held_input_); });
  };
  write_input(msg::Command::kReleaseFieldNumber);
  if (arsenal_.is_targeting()) {
    write_command(frame, [&] { frame.nested(msg::Command::kConfirmFieldNumber, [] {}); });
  }
  held_input_ = arsenal_.ready_input(dice_);
  write_input(msg::Command::kPressFieldNumber);
}

}  // namespace gasworks::loadtest
