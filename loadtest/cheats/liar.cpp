#include "loadtest/cheats/liar.h"

#include "loadtest/abilities.h"
#include "loadtest/cheats/cover.h"

namespace gasworks::loadtest {
namespace {

// No key that an honest client derives has this bit.
constexpr std::uint64_t kForgedKey = std::uint64_t{1} << 63U;
constexpr Duration kLieInterval{270'000};
constexpr Duration kTimeToSettle{300'000};
// Both are further back than any latency that the server measures can excuse.
constexpr Duration kBackdating{500'000};
constexpr Duration kReplayDelay{1'000'000};

}  // namespace

void Liar::act(client::Client& client, const Senses& senses, Duration now) {
  if (!stands_still(client, senses, now)) return kept_.reset();
  if (now < next_lie_ || senses.game() == nullptr) return;

  std::optional<Forgery> lie = next_lie(client, senses, now);
  next_lie_ = now + (lie ? kLieInterval : kLieInterval / 3);
  if (!lie) return;
  // A replay is the very same message again.
  if (lie->activate.prediction_key() == 0)
    lie->activate.set_prediction_key(kForgedKey | ++lies_told_);
  if (lie->aim) client.set_aim(*lie->aim);
  tampering_.forge(std::move(*lie));
}

bool Liar::stands_still(client::Client& client, const Senses& senses, Duration now) {
  if (now >= change_at_) {
    walking_ = !walking_;
    cover_ = walking_ && cheat_ == Cheat::kWall && senses.game() ? find_cover(senses, dice_)
                                                                 : std::nullopt;
    change_at_ = now + (walking_ && !cover_ ? dice_.seconds(1, 2) : dice_.seconds(2.5F, 4));
  }
  sim::Vec2 move{};
  if (cover_) {
    // It eases off as it comes near, so as to stop there.
    move = sim::Vec2(*cover_ - senses.position()) / 150.0F;
    if (glm::length(move) < 0.2F) change_at_ = now;
  } else if (walking_) {
    move = footwork_.step(senses.position(), std::nullopt, false, dice_, now);
  }
  client.set_move(move.x, move.y);

  if (walking_ || glm::distance(senses.position(), last_position_) > 0.1F) still_since_ = now;
  last_position_ = senses.position();
  // If its last steps came late, the server stopped it elsewhere, and takes this long to say so.
  const Duration unconfirmed = senses.state().time - senses.state().view_time;
  return now - still_since_ >= unconfirmed + kTimeToSettle && change_at_ - now >= kTimeToSettle &&
         !senses.is_dead(senses.state().self);
}

std::optional<Forgery> Liar::next_lie(client::Client& client, const Senses& senses, Duration now) {
  switch (cheat_) {
    case Cheat::kWall:
      return hit_through_wall(senses, dice_);
    case Cheat::kRange:
      return hit_out_of_range(senses, dice_);
    case Cheat::kTarget:
      return hit_beside_target(senses, dice_);
    case Cheat::kBackdate:
    case Cheat::kReplay:
      return stale_hit(senses, now);
    case Cheat::kCooldown: {
      std::optional<Forgery> lie = activation_on_cooldown(senses, dice_);
      if (!lie) start_a_cooldown(client, senses);
      return lie;
    }
    case Cheat::kUngranted:
      return activation_not_granted(senses, dice_);
    case Cheat::kSlot:
      return switch_to_false_slot(senses, dice_);
    case Cheat::kSpeed:
      break;
  }
  return std::nullopt;
}

std::optional<Forgery> Liar::stale_hit(const Senses& senses, Duration now) {
  std::optional<Forgery> lie;
  if (kept_) {
    if (now - kept_at_ < (cheat_ == Cheat::kReplay ? kReplayDelay : kBackdating)) return lie;
    lie = kept_;
    if (cheat_ == Cheat::kReplay) return lie;
  }
  kept_ = true_hit(senses, dice_);
  kept_at_ = now;
  if (kept_) kept_->activate.set_prediction_key(kForgedKey | ++lies_told_);
  return lie;
}

void Liar::start_a_cooldown(client::Client& client, const Senses& senses) {
  const auto& abilities = senses.state().abilities;
  if (!senses.state().targeting.empty()) client.confirm_targeting();
  if (abilities.empty()) return;
  const client::Id ability = abilities[dice_.index(abilities.size())].ability;
  if (is_started_by_hand(*senses.game(), ability)) {
    client.activate(senses.content().abilities[ability]);
  }
}

void Liar::count(std::span<const client::Event> events, const Senses& /*senses*/, Duration /*now*/,
                 Tally& tally) {
  const bool lies_about_activating = cheat_ == Cheat::kCooldown || cheat_ == Cheat::kUngranted;
  const client::EventKind verdict = lies_about_activating ? client::EventKind::kActivationJudged
                                                          : client::EventKind::kTargetDataJudged;
  for (const client::Event& event : events) {
    if (event.kind != verdict || (event.key & kForgedKey) == 0 || event.result == "timeout")
      continue;
    tally.count_claim(event.result == "ok" || event.result == "valid", event.result);
  }
}

}  // namespace gasworks::loadtest
