#include "loadtest/bots/cheats/stance.h"

#include "loadtest/bots/cheats/cover.h"

namespace gasworks::loadtest {
namespace {

constexpr Duration kTimeToSettle{300'000};

}  // namespace

bool Stance::step(client::Client& client, const Senses& senses, Dice& dice, Duration now) {
  if (now >= change_at_) {
    walking_ = !walking_;
    cover_ = walking_ && seeks_cover_ && senses.game() ? find_cover(senses, dice) : std::nullopt;
    change_at_ = now + (walking_ && !cover_ ? dice.seconds(1, 2) : dice.seconds(2.5F, 4));
  }
  sim::Vec2 move{};
  if (cover_) {
    // It eases off as it comes near, so as to stop there.
    move = sim::Vec2(*cover_ - senses.position()) / 150.0F;
    if (glm::length(move) < 0.2F) change_at_ = now;
  } else if (walking_) {
    move = footwork_.step(senses.position(), std::nullopt, false, dice, now);
  }
  client.set_move(move.x, move.y);

  if (walking_ || glm::distance(senses.position(), last_position_) > 0.1F) still_since_ = now;
  last_position_ = senses.position();
  // If its last steps came late, the server stopped it elsewhere, and takes this long to say so.
  const Duration unconfirmed = senses.state().time - senses.state().view_time;
  return now - still_since_ >= unconfirmed + kTimeToSettle && change_at_ - now >= kTimeToSettle &&
         !senses.is_dead(senses.state().self);
}

}  // namespace gasworks::loadtest
