#include "loadtest/bots/cheats/gambler.h"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/trigonometric.hpp>
#include <utility>

#include "loadtest/bots/cheats/wiretap.h"
#include "wire/attribute_value.h"

namespace gasworks::loadtest {
namespace {

constexpr Duration kSwitchInterval = std::chrono::seconds(1);
// It comes near enough for the spread's radius to be this many of the target's.
constexpr float kWidestSpread = 2.5F;
// So that rounding does not tell equal harms apart.
constexpr float kHarmStep = 0.01F;

const client::AbilitySpec* find_weapon(const Senses& senses) {
  for (const client::AbilitySpec& ability : senses.state().abilities) {
    const auto claim = opening_claim(*senses.game(), ability.ability);
    if (claim && claim->is_rolled && claim->range && claim->spread_degrees) return &ability;
  }
  return nullptr;
}

template <class Verdicts>
const auto* verdict_on(std::uint64_t key, const Verdicts& verdicts) {
  const auto verdict = std::find_if(verdicts.begin(), verdicts.end(),
                                    [&](const auto& each) { return each.prediction_key() == key; });
  return verdict != verdicts.end() ? &*verdict : nullptr;
}

}  // namespace

Gambler::Gambler(Tampering& tampering, std::uint64_t seed) : tampering_(tampering), dice_(seed) {
  tampering.let_server_aim();
}

void Gambler::act(client::Client& client, const Senses& senses, Duration now) {
  client.set_move(0, 0);
  if (senses.game() == nullptr || shot_) return;
  const client::AbilitySpec* weapon = find_weapon(senses);
  if (weapon == nullptr) return switch_weapon(client, senses, now);
  const client::Entity* target = keep_target(senses);
  if (target == nullptr) return;

  const auto setting =
      take_position(client, senses, *target, *opening_claim(*senses.game(), weapon->ability), now);
  if (!setting || weapon->charges == 0 || senses.is_dead(*target) ||
      senses.is_dead(senses.state().self)) {
    return;
  }
  if (std::exchange(setting_, *setting) != *setting) trial_ = {};

  shot_ = {trial_.next_key(dice_), target->attributes};
  Forgery forgery{.aim = aim_at(setting->eyes, setting->mark)};
  forgery.activate().set_ability(weapon->ability);
  forgery.activate().set_prediction_key(shot_->key);
  client.set_aim(*forgery.aim);
  tampering_.forge(std::move(forgery));
}

void Gambler::switch_weapon(client::Client& client, const Senses& senses, Duration now) {
  if (now < next_switch_) return;
  next_switch_ = now + kSwitchInterval;
  for (const client::AbilitySpec& ability : senses.state().abilities) {
    const auto claim = opening_claim(*senses.game(), ability.ability);
    if (!claim || !claim->switches_item) continue;
    client.activate(senses.content().abilities[ability.ability]);
    return;
  }
}

// The nearest, but one of the level's own before a player, who is less likely to stand still. It
// waits for one that it has killed.
const client::Entity* Gambler::keep_target(const Senses& senses) {
  if (const client::Entity* kept = find_entity(senses.state(), target_)) return kept;
  const auto cost = [&](const client::Entity& entity) {
    return std::pair(senses.is_player(entity.id),
                     glm::distance(senses.position(), position_of(entity)));
  };
  const client::Entity* best = nullptr;
  for (const client::Entity& entity : senses.state().entities) {
    if (senses.is_living_enemy(entity) && (!best || cost(entity) < cost(*best))) best = &entity;
  }
  target_ = best != nullptr ? best->id : 0;
  return best;
}

std::optional<Gambler::Setting> Gambler::take_position(client::Client& client, const Senses& senses,
                                                       const client::Entity& target,
                                                       const OpeningClaim& weapon, Duration now) {
  const sim::Vec3 eyes = glm::round(senses.eyes());
  const sim::Vec3 center = position_of(target);
  const float radius = senses.content().pawn_shapes[target.pawn].radius;
  // At its edge about half of the pellets hit, which is where luck matters most.
  const Setting seen{eyes, center + across(eyes, center) * radius};
  const float reach = std::min(*weapon.range - radius,
                               kWidestSpread * radius / glm::radians(*weapon.spread_degrees / 2));
  if (glm::distance(eyes, center) > reach || !senses.in_sight(eyes, center) ||
      !senses.in_sight(eyes, seen.mark)) {
    const sim::Vec2 move = footwork_.step(senses.position(), center, false, dice_, now);
    client.set_move(move.x, move.y);
    return std::nullopt;
  }
  return std::exchange(last_seen_, seen) == seen ? std::optional(seen) : std::nullopt;
}

void Gambler::hear(const Heard& heard, const Senses& senses, Tally& tally) {
  if (heard.starts_stream) shot_.reset();
  if (!shot_) return;
  const double harm = take_harm(heard.update);
  if (verdict_on(shot_->key, heard.update.verdicts()) == nullptr) return;

  const msg::TargetVerdict* traced = verdict_on(shot_->key, heard.update.target_verdicts());
  const client::Entity* target = find_entity(senses.state(), target_);
  // A killing shot does only the harm that was left to do.
  if (traced && traced->result() == msg::TARGET_RESULT_VALID && target &&
      !senses.is_dead(*target)) {
    trial_.record(shot_->key, std::lround(harm / kHarmStep), tally);
  }
  shot_.reset();
}

double Gambler::take_harm(const msg::Update& update) {
  double harm = 0;
  for (const msg::Entity& entity : update.entities()) {
    if (entity.id() != target_) continue;
    for (const msg::AttributeValue& changed : entity.attributes()) {
      auto* known =
          sim::find_by(shot_->attributes, &client::AttributeValue::attribute, changed.attribute());
      if (known == nullptr) continue;
      harm += std::max(known->value - wire::value_of(changed), 0.0);
      known->value = wire::value_of(changed);
    }
  }
  return harm;
}

}  // namespace gasworks::loadtest
