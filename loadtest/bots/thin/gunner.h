// How a thin bot plays: it moves and aims in every frame, and fires twice a second whatever
// happens.
#pragma once

#include <optional>

#include "loadtest/bots/footwork.h"
#include "loadtest/bots/thin/arsenal.h"
#include "loadtest/bots/thin/sight.h"
#include "loadtest/bots/verdict_timer.h"
#include "wire/messages/proto_writer.h"

namespace gasworks::loadtest {

class Gunner {
 public:
  struct Setting {
    Behaviour behaviour = Behaviour::kStrafe;
    std::uint64_t seed = 0;
    client::EntityId self = 0;
    std::uint32_t team = 0;
    std::uint32_t tick_rate = 0;
    // From the last update that it has read to the tick that handles its frame.
    float lead_ticks = 0;
  };

  // `content` must outlive it.
  Gunner(const Setting& setting, const client::Content& content);

  Sight& sight() { return sight_; }
  Arsenal& arsenal() { return arsenal_; }

  // Writes the fields of the next InputFrame, which was scheduled for `now`.
  void write_frame(wire::ProtoWriter& frame, Duration now, VerdictTimer& verdicts);

 private:
  void move_and_aim(wire::ProtoWriter& frame, Duration now);
  void fire(wire::ProtoWriter& frame, Duration now, VerdictTimer& verdicts);
  void use_an_ability(wire::ProtoWriter& frame, Duration now);

  Setting setting_;
  const client::Content& content_;
  Dice dice_;
  Sight sight_;
  Arsenal arsenal_;
  Footwork footwork_;

  client::EntityId target_ = 0;
  Duration next_look_ = Duration::min();
  // Grows by the shots of a second with each frame, and a shot takes the tick rate off it.
  std::uint32_t shot_credit_;
  std::uint64_t shots_ = 0;
  std::optional<client::Id> held_input_;
  Duration next_ability_ = Duration::min();
};

}  // namespace gasworks::loadtest
