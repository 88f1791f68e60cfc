#include "loadtest/bots/cheats/lies.h"

#include <algorithm>
#include <cmath>
#include <glm/trigonometric.hpp>
#include <vector>

#include "loadtest/bots/abilities.h"
#include "loadtest/bots/cheats/cover.h"

namespace gasworks::loadtest {
namespace {

// Beyond the tolerance, for positions being sent in whole centimetres.
constexpr float kMarginCm = 5;
// So that it is still running when the request arrives.
constexpr client::Duration kSureCooldown{500'000};

// One of the bot's abilities against one enemy.
struct Shot {
  const Senses& senses;
  OpeningClaim claim;
  client::PawnShape shape;
  sim::Vec3 eyes;
  sim::Vec3 center;
  float range;
  // How far from the target's surface the server may still call it a hit.
  float leeway;

  float distance() const { return glm::distance(eyes, center); }
  bool is_clear() const { return distance() < range && senses.in_sight(eyes, center); }
};

template <class T>
std::optional<T> one_of(const std::vector<T>& choices, Dice& dice) {
  if (choices.empty()) return std::nullopt;
  return choices[dice.index(choices.size())];
}

// `aim_point` gives where to aim for a shot that suits, and nothing for any other.
template <class AimPoint>
std::optional<Forgery> forge_hit(const Senses& senses, std::span<const client::Entity> enemies,
                                 Dice& dice, const AimPoint& aim_point) {
  std::vector<Forgery> forgeries;
  for (const client::AbilitySpec& ability : senses.state().abilities) {
    const auto claim = opening_claim(*senses.game(), ability.ability);
    if (ability.charges == 0 || !claim || (!claim->traces && !claim->picks) || !claim->range ||
        !claim->tolerance || claim->from_socket || claim->is_rolled) {
      continue;
    }
    for (const client::Entity& enemy : enemies) {
      if (!senses.is_living_enemy(enemy)) continue;
      const Shot shot{senses,
                      *claim,
                      senses.shape_of(enemy),
                      senses.eyes(),
                      position_of(enemy),
                      *claim->range,
                      *claim->tolerance + claim->radius.value_or(0) + kMarginCm};
      const std::optional<sim::Vec3> point = aim_point(shot);
      if (!point) continue;
      Forgery& forgery = forgeries.emplace_back();
      forgery.aim = aim_at(shot.eyes, *point);
      forgery.view_time = senses.state().view_time;
      forgery.activate().set_ability(ability.ability);
      forgery.activate().mutable_target_data()->mutable_hits()->add_hits()->set_entity(enemy.id);
    }
  }
  return one_of(forgeries, dice);
}

Forgery bare_activation(client::Id ability) {
  Forgery forgery;
  forgery.activate().set_ability(ability);
  return forgery;
}

}  // namespace

std::optional<Forgery> hit_through_wall(const Senses& senses, Dice& dice) {
  return forge_hit(senses, known_and_remembered(senses), dice, [](const Shot& shot) {
    const bool suits =
        shot.distance() < shot.range &&
        is_wholly_hidden(shot.senses, shot.eyes, shot.center, shot.shape, shot.leeway);
    return suits ? std::optional(shot.center) : std::nullopt;
  });
}

std::optional<Forgery> hit_out_of_range(const Senses& senses, Dice& dice) {
  return forge_hit(senses, senses.state().entities, dice, [](const Shot& shot) {
    // The tolerance both widens the target and lengthens the range.
    const float gap = glm::length(sim::Vec2(shot.center - shot.eyes)) - shot.shape.radius;
    return gap > shot.range + 2 * shot.leeway ? std::optional(shot.center) : std::nullopt;
  });
}

std::optional<Forgery> hit_beside_target(const Senses& senses, Dice& dice) {
  return forge_hit(
      senses, senses.state().entities, dice, [&](const Shot& shot) -> std::optional<sim::Vec3> {
        const sim::Vec3 line = shot.center - shot.eyes;
        const float level_distance = glm::length(sim::Vec2(line));
        const float width = shot.shape.radius + shot.leeway;
        if (!shot.claim.traces || !shot.claim.spread_degrees || !shot.claim.radius ||
            !shot.is_clear() || level_distance < 2 * width) {
          return std::nullopt;
        }
        // Seen from above, a spread is the wider the more steeply it points.
        const float half_spread =
            glm::radians(*shot.claim.spread_degrees / 2) * shot.distance() / level_distance;
        const float angle = std::asin(width / level_distance) + 1.1F * half_spread;
        if (angle > 1) return std::nullopt;
        const float offset = level_distance * std::tan(angle) * (dice.chance(0.5F) ? 1.0F : -1.0F);
        return shot.center + across(shot.eyes, shot.center) * offset;
      });
}

std::optional<Forgery> true_hit(const Senses& senses, Dice& dice) {
  return forge_hit(senses, senses.state().entities, dice, [](const Shot& shot) {
    return shot.is_clear() ? std::optional(shot.center) : std::nullopt;
  });
}

std::optional<Forgery> activation_on_cooldown(const Senses& senses, Dice& dice) {
  std::vector<Forgery> forgeries;
  for (const client::AbilitySpec& ability : senses.state().abilities) {
    if (ability.charges == 0 && ability.cooldown_left > kSureCooldown) {
      forgeries.push_back(bare_activation(ability.ability));
    }
  }
  return one_of(forgeries, dice);
}

std::optional<Forgery> activation_not_granted(const Senses& senses, Dice& dice) {
  std::vector<Forgery> forgeries;
  for (client::Id ability = 0; ability < senses.content().abilities.size(); ++ability) {
    if (std::ranges::count(senses.state().abilities, ability, &client::AbilitySpec::ability) == 0) {
      forgeries.push_back(bare_activation(ability));
    }
  }
  return one_of(forgeries, dice);
}

std::optional<Forgery> activation_of_passive(const Senses& senses, Dice& dice) {
  std::vector<Forgery> forgeries;
  for (const client::AbilitySpec& ability : senses.state().abilities) {
    if (is_the_servers_to_start(*senses.game(), ability)) {
      forgeries.push_back(bare_activation(ability.ability));
    }
  }
  return one_of(forgeries, dice);
}

std::optional<Forgery> switch_to_false_slot(const Senses& senses, Dice& dice) {
  const auto& inventory = senses.state().inventory;
  const auto equipped = std::ranges::find(inventory, true, &client::InventorySlot::equipped);
  for (const client::AbilitySpec& ability : senses.state().abilities) {
    const auto claim = opening_claim(*senses.game(), ability.ability);
    if (!claim || !claim->switches_item || equipped == inventory.end()) continue;

    // To a slot that is empty, or from one that is not the equipped one.
    const std::uint32_t empty = inventory.back().slot + 1;
    const bool false_source = dice.chance(0.5F);
    Forgery forgery = bare_activation(ability.ability);
    msg::ItemSwitch& change = *forgery.activate().mutable_target_data()->mutable_item_switch();
    change.set_from_slot(false_source ? empty : equipped->slot);
    change.set_to_slot(false_source ? inventory.back().slot : empty);
    return forgery;
  }
  return std::nullopt;
}

}  // namespace gasworks::loadtest
