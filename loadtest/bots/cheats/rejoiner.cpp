#include "loadtest/bots/cheats/rejoiner.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "loadtest/bots/cheats/wiretap.h"
#include "sim/pack/game.h"

namespace gasworks::loadtest {
namespace {

// In any longer, the pawn might fairly have died and respawned.
constexpr Duration kLongestAbsence = std::chrono::seconds(2);
constexpr Duration kUsualAbsence{500'000};

// What a pawn that leaves must still bear if it is back by some time.
struct Burdens {
  std::vector<sim::EffectId> cooldowns;
  // Each with the value that a new pawn has.
  std::vector<sim::BaseValue> wounds;

  bool empty() const { return cooldowns.empty() && wounds.empty(); }
};

Burdens burdens_of(const sim::Game& game, const sim::Actor& pawn, sim::Time back_at) {
  const sim::Pack& pack = game.pack();
  const sim::TagId dead = game.find_tag("State.Dead");
  Burdens burdens;
  // A respawn lifts them all.
  if (sim::find_by(pawn.timers, &sim::Timer::kind, sim::TimerKind::kRespawn)) return burdens;

  for (const sim::ActiveEffect& effect : pawn.asc.effects) {
    const bool is_cooldown = sim::find_by(pack.abilities, &sim::GameplayAbility::cooldown,
                                          effect.spec.effect) != nullptr;
    if (is_cooldown && effect.expires > back_at) burdens.cooldowns.push_back(effect.spec.effect);
  }
  // Any timer may be one that heals.
  if (!dead || has_timer_due(pawn, back_at)) return burdens;
  for (const sim::BaseValue& fresh : pack[pawn.pawn].attributes) {
    const sim::AttributeValue* value = sim::find_attribute(pawn, fresh.attribute);
    if (pack[fresh.attribute].rules.tag_at_min == dead && value && value->base < fresh.base) {
      burdens.wounds.push_back(fresh);
    }
  }
  return burdens;
}

bool has_shed_any(const sim::Actor& pawn, const Burdens& burdens) {
  const auto is_gone = [&](sim::EffectId cooldown) {
    return std::ranges::none_of(pawn.asc.effects, [&](const sim::ActiveEffect& effect) {
      return effect.spec.effect == cooldown;
    });
  };
  const auto is_healed = [&](const sim::BaseValue& fresh) {
    const sim::AttributeValue* value = sim::find_attribute(pawn, fresh.attribute);
    return value != nullptr && value->base >= fresh.base;
  };
  return std::ranges::any_of(burdens.cooldowns, is_gone) ||
         std::ranges::any_of(burdens.wounds, is_healed);
}

}  // namespace

void Rejoiner::act(client::Client& client, const Senses& senses, Duration now) {
  fighter_.act(client, senses, now);
  // A match that was started for its players ends when the last of them leaves.
  if (now < next_try_ || !pawn_.exists || senses.state().players.size() < 2) return;
  if (burdens_of(*senses.game(), pawn_, time_ + kUsualAbsence).empty()) return;
  tampering_.leave_and_rejoin();
  next_try_ = now + dice_.seconds(1.5F, 3);
}

void Rejoiner::hear(const Heard& heard, const Senses& senses, Tally& tally) {
  const bool is_back =
      heard.starts_stream && std::exchange(returns_, tampering_.rejoins()) != tampering_.rejoins();
  if (is_back && heard.time() > time_ && heard.time() <= time_ + kLongestAbsence) {
    const Burdens burdens = burdens_of(*senses.game(), pawn_, heard.time());
    if (!burdens.empty()) tally.count_claim(has_shed_any(heard.pawn, burdens), "nothing_reset");
  }
  pawn_ = heard.pawn;
  time_ = heard.time();
}

}  // namespace gasworks::loadtest
