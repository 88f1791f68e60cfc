#include "loadtest/bots/cheats/liar.h"

#include "loadtest/bots/abilities.h"
#include "loadtest/bots/cheats/wiretap.h"
#include "sim/pack/game.h"
#include "sim/rules/abilities/commit.h"
#include "sim/state/events.h"
#include "wire/results.h"

namespace gasworks::loadtest {
namespace {

constexpr Duration kLieInterval{270'000};
// Both are further back than any latency that the server measures can excuse.
constexpr Duration kBackdating{500'000};
constexpr Duration kReplayDelay{1'000'000};
constexpr float kSameSpotCm = 0.5F;

}  // namespace

void Liar::act(client::Client& client, const Senses& senses, Duration now) {
  if (!stance_.step(client, senses, dice_, now)) return kept_.reset();
  if (now < next_lie_ || senses.game() == nullptr) return;

  std::optional<Forgery> lie = next_lie(client, senses);
  next_lie_ = now + (lie ? kLieInterval : kLieInterval / 3);
  if (!lie) return;
  // A replay is the very same message again.
  if (lie->activate().prediction_key() == 0)
    lie->activate().set_prediction_key(kForgedKey | ++lies_told_);
  const std::uint64_t key = lie->activate().prediction_key();
  told_[key % told_.size()] = {key, senses.position()};
  if (lie->aim) client.set_aim(*lie->aim);
  tampering_.forge(std::move(*lie));
}

std::optional<Forgery> Liar::next_lie(client::Client& client, const Senses& senses) {
  switch (cheat_) {
    case Cheat::kWall:
      return hit_through_wall(senses, dice_);
    case Cheat::kRange:
      return hit_out_of_range(senses, dice_);
    case Cheat::kTarget:
      return hit_beside_target(senses, dice_);
    case Cheat::kBackdate:
    case Cheat::kReplay:
      return stale_hit(senses);
    case Cheat::kCooldown: {
      std::optional<Forgery> lie = activation_on_cooldown(senses, dice_);
      if (!lie) start_a_cooldown(client, senses);
      return lie;
    }
    case Cheat::kUngranted:
      return activation_not_granted(senses, dice_);
    case Cheat::kPassive:
      return activation_of_passive(senses, dice_);
    case Cheat::kSlot:
      return switch_to_false_slot(senses, dice_);
    default:
      return std::nullopt;
  }
}

// It ages by the match's clock, which falls behind the bot's when the server is short of time.
std::optional<Forgery> Liar::stale_hit(const Senses& senses) {
  std::optional<Forgery> lie;
  if (kept_) {
    const Duration age = senses.state().view_time - *kept_->view_time;
    if (age < (cheat_ == Cheat::kReplay ? kReplayDelay : kBackdating)) return lie;
    lie = kept_;
    if (cheat_ == Cheat::kReplay) return lie;
  }
  kept_ = true_hit(senses, dice_);
  if (kept_) kept_->activate().set_prediction_key(kForgedKey | ++lies_told_);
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

void Liar::hear(const Heard& heard, const Senses& senses, Tally& tally) {
  const auto count = [&](const auto& verdict, bool believed) {
    if (!stands_where_it_told(verdict.prediction_key(), heard.pawn)) return;
    tally.count_claim(believed, sim::name_of(wire::decode_result(verdict.result())));
  };
  if (cheat_ == Cheat::kCooldown) {
    for (const msg::Verdict& verdict : heard.update.verdicts()) {
      // The cooldown that the bot predicted may have ended on the server, or never have begun.
      const bool was_cooling = !has_timer_due(last_pawn_, heard.time()) &&
                               sim::is_on_cooldown(senses.game()->pack(), last_pawn_,
                                                   sim::AbilityId::at(verdict.ability()));
      if (was_cooling) count(verdict, verdict.result() == msg::ACTIVATION_RESULT_OK);
    }
    last_pawn_ = heard.pawn;
  } else if (cheat_ == Cheat::kUngranted || cheat_ == Cheat::kPassive) {
    for (const msg::Verdict& verdict : heard.update.verdicts()) {
      count(verdict, verdict.result() == msg::ACTIVATION_RESULT_OK);
    }
  } else {
    for (const msg::TargetVerdict& verdict : heard.update.target_verdicts()) {
      if (verdict.result() == msg::TARGET_RESULT_TIMEOUT) continue;
      count(verdict, verdict.result() == msg::TARGET_RESULT_VALID);
    }
  }
}

bool Liar::stands_where_it_told(std::uint64_t key, const sim::Actor& pawn) const {
  const Told& told = told_[key % told_.size()];
  return (key & kForgedKey) != 0 && told.key == key &&
         glm::distance(pawn.body.position, told.from) <= kSameSpotCm;
}

}  // namespace gasworks::loadtest
