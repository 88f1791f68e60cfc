#include "loadtest/bots/fighter.h"

#include <algorithm>

#include "loadtest/bots/abilities.h"

namespace gasworks::loadtest {
namespace {

constexpr Duration kLookInterval{300'000};
constexpr Duration kPracticeTurn = std::chrono::seconds(4);
constexpr Duration kTapInterval{250'000};
// Shots land all over a pawn, its very edges included, and some go wide.
constexpr float kAimErrorCm = 40;
// With a mode to play, it passes by an enemy that is further off.
constexpr float kDistractedWithinCm = 1400;

// The input of a line trace, or else one that is named as a weapon's is, or else any.
client::Id find_trigger(const Senses& senses) {
  client::Id trigger = client::kNoId;
  int best = 0;
  for (const client::AbilitySpec& ability : senses.state().abilities) {
    if (ability.inputs.empty()) continue;
    const std::string& name = senses.content().tags[ability.inputs.front()];
    const auto claim =
        senses.game() ? opening_claim(*senses.game(), ability.ability) : std::nullopt;
    const bool named = is_named_as_trigger(name);
    const int merit = 1 + (claim && claim->traces ? 2 : 0) + (named ? 1 : 0);
    if (merit <= best) continue;
    best = merit;
    trigger = ability.inputs.front();
  }
  return trigger;
}

bool is_bound_to(const client::AbilitySpec& ability, client::Id input) {
  return std::ranges::find(ability.inputs, input) != ability.inputs.end();
}

}  // namespace

void Fighter::act(client::Client& client, const Senses& senses, Duration now) {
  if (behaviour_ == Behaviour::kIdle) return;
  if (now >= next_look_) choose_target(senses, now);
  move_and_aim(client, senses, now);
  work_trigger(client, senses, now);
  answer_targeting(client, now);

  std::erase_if(held_, [&](const HeldInput& held) {
    return now >= held.until && client.release(senses.content().tags[held.input]);
  });
  const bool at_dummy = target_ != 0 && !senses.is_player(target_) && !has_mode(senses);
  const bool may_use_any =
      trigger_ == client::kNoId || (behaviour_ == Behaviour::kFight && !at_dummy);
  if (may_use_any && now >= next_ability_) use_an_ability(client, senses, now);
}

// The nearest, but a player before a dummy, and one in sight before one that is not.
void Fighter::choose_target(const Senses& senses, Duration now) {
  next_look_ = now + kLookInterval;
  target_ = 0;
  target_in_sight_ = false;
  goal_ = objectives_.choose(senses, now);
  const bool is_in_mode = has_mode(senses);
  // With no player to fight, it shoots at dummies and tries out its other abilities by turns.
  const bool minds_dummies = senses.state().time / kPracticeTurn % 2 == 0;
  float best = 0;
  for (const client::Entity& entity : senses.state().entities) {
    const bool is_dummy =
        !senses.is_player(entity.id) && !(is_in_mode && !entity.attributes.empty());
    if (!senses.is_living_enemy(entity) || (is_dummy && (is_in_mode || !minds_dummies))) continue;
    const bool in_sight = senses.in_sight(senses.eyes(), position_of(entity));
    const float distance = glm::distance(senses.position(), position_of(entity));
    if (goal_ && (!in_sight || distance > kDistractedWithinCm)) continue;
    const float cost = distance + (in_sight ? 0.0F : 3000.0F) + (is_dummy ? 1e5F : 0.0F);
    if (target_ != 0 && cost >= best) continue;
    best = cost;
    target_ = entity.id;
    target_in_sight_ = in_sight;
  }
}

sim::Vec2 Fighter::choose_move(const Senses& senses, std::optional<sim::Vec3> target,
                               Duration now) {
  const sim::Vec2 strafe = footwork_.step(senses.position(), target, target_in_sight_, dice_, now);
  if (goal_ && (!target || goal_->hold_within > 0)) {
    const sim::Vec2 way(goal_->at - senses.position());
    if (glm::length(way) <= std::max(goal_->hold_within, 1.0F))
      return target ? strafe : sim::Vec2{};
    return trek_.toward(senses, goal_->at, now).value_or(glm::normalize(way));
  }
  if (!target) return trek_.search(senses, dice_, now).value_or(strafe);
  const bool is_out_of_reach = reach_ && glm::distance(*target, senses.position()) > *reach_;
  return !target_in_sight_ || (goal_ && is_out_of_reach)
             ? trek_.toward(senses, *target, now).value_or(strafe)
             : strafe;
}

void Fighter::move_and_aim(client::Client& client, const Senses& senses, Duration now) {
  const client::Entity* target = find_entity(senses.state(), target_);
  const auto place = target ? std::optional(position_of(*target)) : std::nullopt;
  const sim::Vec2 move = choose_move(senses, place, now);
  client.set_move(move.x, move.y);

  // The shot will leave from where this tick takes the pawn.
  const sim::Vec3 eyes =
      senses.eyes() + senses.position() - last_position_.value_or(senses.position());
  last_position_ = senses.position();
  if (!place) return client.set_aim(aim_at({}, {move, -0.1F}));
  const sim::Vec3 error = across(eyes, *place) * dice_.between(-kAimErrorCm, kAimErrorCm) +
                          sim::Vec3(0, 0, dice_.between(-kAimErrorCm, 2 * kAimErrorCm));
  client.set_aim(aim_at(eyes, *place + error));
}

void Fighter::work_trigger(client::Client& client, const Senses& senses, Duration now) {
  const auto& abilities = senses.state().abilities;
  const auto weapon = std::ranges::find_if(abilities, [&](const client::AbilitySpec& ability) {
    return is_bound_to(ability, trigger_);
  });
  const bool wants_to_fire = weapon != abilities.end() && (target_in_sight_ || target_ == 0) &&
                             !senses.is_dead(senses.state().self);

  // A weapon that fires while held is never off cooldown. Any other needs another press.
  const bool needs_a_tap = wants_to_fire && weapon->charges > 0 && trigger_pressed_at_ &&
                           now - *trigger_pressed_at_ >= kTapInterval;
  if (trigger_pressed_at_ && (!wants_to_fire || needs_a_tap)) {
    client.release(senses.content().tags[trigger_]);
    trigger_pressed_at_.reset();
  }
  if (weapon == abilities.end()) {
    trigger_ = find_trigger(senses);
    return;
  }
  const auto claim = senses.game() ? opening_claim(*senses.game(), weapon->ability) : std::nullopt;
  reach_ = claim ? claim->range : std::nullopt;
  if (wants_to_fire && !trigger_pressed_at_) {
    client.press(senses.content().tags[trigger_]);
    trigger_pressed_at_ = now;
  }
}

void Fighter::use_an_ability(client::Client& client, const Senses& senses, Duration now) {
  next_ability_ = now + dice_.seconds(0.3F, 0.9F);
  std::vector<const client::AbilitySpec*> ready;
  for (const client::AbilitySpec& ability : senses.state().abilities) {
    const auto is_down = [&](const HeldInput& held) { return is_bound_to(ability, held.input); };
    const bool usable = !ability.inputs.empty() ||
                        (senses.game() ? is_started_by_hand(*senses.game(), ability.ability)
                                       : trigger_ == client::kNoId);
    if (usable && !ability.active && ability.charges > 0 && !is_bound_to(ability, trigger_) &&
        std::ranges::none_of(held_, is_down)) {
      ready.push_back(&ability);
    }
  }
  if (ready.empty() || senses.is_dead(senses.state().self)) return;

  const client::AbilitySpec& ability = *ready[dice_.index(ready.size())];
  if (const auto choice =
          senses.game() ? random_choice(*senses.game(), ability.ability, dice_) : std::nullopt) {
    client.choose_target(senses.content().abilities[ability.ability], *choice);
  }
  if (ability.inputs.empty()) {
    client.activate(senses.content().abilities[ability.ability]);
  } else {
    client.press(senses.content().tags[ability.inputs.front()]);
    held_.push_back({ability.inputs.front(), now + dice_.seconds(0.1F, 1.2F)});
  }
}

void Fighter::answer_targeting(client::Client& client, Duration now) {
  if (client.state().targeting.empty()) return answer_at_.reset();
  if (!answer_at_) answer_at_ = now + dice_.seconds(0.1F, 0.5F);
  if (now < *answer_at_) return;
  answer_at_ = now + std::chrono::seconds(1);
  if (dice_.chance(0.85F)) {
    client.confirm_targeting();
  } else {
    client.cancel_targeting();
  }
}

void Fighter::count(std::span<const client::Event> events, const Senses& senses, Duration now,
                    Tally& tally) {
  claims_.count(events, senses, now, tally);
}

}  // namespace gasworks::loadtest
