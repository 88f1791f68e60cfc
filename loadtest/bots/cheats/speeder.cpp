#include "loadtest/bots/cheats/speeder.h"

#include "sim/core/aim.h"
#include "sim/pack/game.h"

namespace gasworks::loadtest {
namespace {

constexpr Duration kStretchLength = std::chrono::seconds(2);
// Halfway to what the cheat hopes for, which leaves room for corrections at either end.
constexpr double kSpeedingRatio = 1.5;

double top_speed(const Senses& senses) {
  const sim::Pack& pack = senses.game()->pack();
  const client::Entity& self = senses.state().self;
  return find_attribute(self, pack.move_speed.value).value_or(pack.pawns[self.pawn].movement.speed);
}

}  // namespace

void Speeder::act(client::Client& client, const Senses& senses, Duration /*now*/) {
  if (stretch_ || senses.game() == nullptr) return;
  tampering_.double_frames();
  const sim::Vec3 heading = sim::forward_of({dice_.between(0, 360), 0});
  client.set_move(heading.x, heading.y);
  stretch_ = {senses.state().time, senses.position(), tampering_.extra_frames()};
}

void Speeder::count(std::span<const client::Event> /*events*/, const Senses& senses,
                    Duration /*now*/, Tally& tally) {
  if (!stretch_) return;
  stretch_->died = stretch_->died || senses.is_dead(senses.state().self);
  const Duration elapsed = senses.state().time - stretch_->started;
  if (elapsed < kStretchLength) return;

  const float distance = glm::length(sim::Vec2(senses.position() - stretch_->from));
  const bool gained = distance > kSpeedingRatio * top_speed(senses) * sim::to_seconds(elapsed);
  for (auto frame = stretch_->extra_frames_before;
       !stretch_->died && frame < tampering_.extra_frames(); ++frame) {
    tally.count_claim(gained, "no_faster");
  }
  stretch_.reset();
}

}  // namespace gasworks::loadtest
