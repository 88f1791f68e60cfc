// An honest bot: it picks an enemy, strafes, aims at what it is shown, and uses what it has.
#pragma once

#include <vector>

#include "loadtest/bots/claim_count.h"
#include "loadtest/bots/conduct.h"
#include "loadtest/bots/footwork.h"
#include "loadtest/bots/objectives.h"
#include "loadtest/bots/trek.h"

namespace gasworks::loadtest {

class Fighter final : public Conduct {
 public:
  Fighter(Behaviour behaviour, std::uint64_t seed) : behaviour_(behaviour), dice_(seed) {}

  void act(client::Client& client, const Senses& senses, Duration now) override;
  void count(std::span<const client::Event> events, const Senses& senses, Duration now,
             Tally& tally) override;

 private:
  struct HeldInput {
    client::Id input = client::kNoId;
    Duration until{};
  };

  void choose_target(const Senses& senses, Duration now);
  sim::Vec2 choose_move(const Senses& senses, std::optional<sim::Vec3> target, Duration now);
  void move_and_aim(client::Client& client, const Senses& senses, Duration now);
  void work_trigger(client::Client& client, const Senses& senses, Duration now);
  void use_an_ability(client::Client& client, const Senses& senses, Duration now);
  void answer_targeting(client::Client& client, Duration now);

  Behaviour behaviour_;
  Dice dice_;
  Footwork footwork_;
  Trek trek_;
  Objectives objectives_;
  std::optional<Objectives::Goal> goal_;
  // Of its main weapon, if the pack says.
  std::optional<float> reach_;
  ClaimCount claims_;

  client::EntityId target_ = 0;
  bool target_in_sight_ = false;
  Duration next_look_ = Duration::min();
  std::optional<sim::Vec3> last_position_;

  // The input of its main weapon, which it keeps down.
  client::Id trigger_ = client::kNoId;
  std::optional<Duration> trigger_pressed_at_;
  std::vector<HeldInput> held_;
  Duration next_ability_ = Duration::min();
  std::optional<Duration> answer_at_;
};

}  // namespace gasworks::loadtest
