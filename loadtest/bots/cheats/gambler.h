// A bot that fires a weapon with spread, again and again from one spot at a target that stands
// still, to see whether it can choose its luck by its prediction key.
#pragma once

#include <optional>
#include <vector>

#include "loadtest/bots/abilities.h"
#include "loadtest/bots/cheats/key_trial.h"
#include "loadtest/bots/cheats/tampering.h"
#include "loadtest/bots/conduct.h"
#include "loadtest/bots/footwork.h"

namespace gasworks::loadtest {

// It has the server aim for it, and so needs to know nothing of how pellets are rolled. A shot's
// harm is what the target's public attributes lose in the update that carries its verdict.
class Gambler final : public Conduct {
 public:
  // `tampering` must outlive it.
  Gambler(Tampering& tampering, std::uint64_t seed);

  void act(client::Client& client, const Senses& senses, Duration now) override;
  void hear(const Heard& heard, const Senses& senses, Tally& tally) override;

 private:
  // Shots can be compared only while this stays the same.
  struct Setting {
    sim::Vec3 eyes{};
    sim::Vec3 mark{};

    friend bool operator==(const Setting&, const Setting&) = default;
  };
  struct Shot {
    std::uint64_t key;
    // The target's, as of the latest update.
    std::vector<client::AttributeValue> attributes;
  };

  void switch_weapon(client::Client& client, const Senses& senses, Duration now);
  const client::Entity* keep_target(const Senses& senses);
  // Walks until the target is near and in sight. Gives the setting once nothing moves.
  std::optional<Setting> take_position(client::Client& client, const Senses& senses,
                                       const client::Entity& target, const OpeningClaim& weapon,
                                       Duration now);
  double take_harm(const msg::Update& update);

  Tampering& tampering_;
  Dice dice_;
  Footwork footwork_;
  Duration next_switch_ = Duration::min();
  client::EntityId target_ = 0;
  Setting last_seen_;
  Setting setting_;
  KeyTrial trial_;
  // The one that awaits its verdict.
  std::optional<Shot> shot_;
};

}  // namespace gasworks::loadtest
