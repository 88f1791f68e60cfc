// What the simulation takes for granted of each struct, beyond its ids being in range: mostly,
// which ids it looks up without asking whether they are there.
#pragma once

#include <algorithm>
#include <cmath>
#include <type_traits>
#include <vector>

#include "sim/core/limits.h"
#include "sim/pack/pack.h"
#include "sim/pack/parameters.h"
#include "sim/rules/abilities/montage_timeline.h"
#include "sim/state/actor.h"
#include "sim/state/position_history.h"
#include "wire/codec/plain_data.h"

namespace gasworks::wire {

template <class... Ids>
bool given(Ids... ids) {
  return (static_cast<bool>(ids) && ...);
}

template <class... Lists>
bool all_given(const Lists&... lists) {
  return (std::ranges::all_of(lists, [](auto id) { return given(id); }) && ...);
}

// False for NaN.
template <class Number>
bool is_between(Number value, std::type_identity_t<Number> low, std::type_identity_t<Number> high) {
  return value >= low && value <= high;
}

// Of any tick that has a number, at any rate.
inline bool is_match_time(sim::Time time) {
  return is_between(time, {}, sim::time_of(UINT32_MAX, 1));
}

template <class T>
bool is_sound(const T& /*value*/) {
  return true;
}

// In a slice.
inline bool is_sound(sim::ActorId id) { return id.slot < sim::kMaxActors; }
inline bool is_sound(sim::Aim aim) { return std::isfinite(aim.yaw) && std::isfinite(aim.pitch); }
inline bool is_sound(const sim::TagCount& count) { return given(count.tag) && count.count > 0; }
inline bool is_sound(const sim::AttributeValue& value) { return given(value.attribute); }
inline bool is_sound(const sim::BaseValue& value) { return given(value.attribute); }
inline bool is_sound(const sim::EffectSpec& spec) { return given(spec.effect); }
inline bool is_sound(const sim::AbilityGrant& grant) { return given(grant.ability); }
inline bool is_sound(const sim::AbilitySpec& spec) { return given(spec.ability); }
inline bool is_sound(const sim::Activation& activation) { return given(activation.ability); }
inline bool is_sound(const sim::CarriedEffect& carried) { return given(carried.effect); }
inline bool is_sound(const sim::InventorySlot& slot) {
  return is_between(slot.count, 1, sim::kMaxItemCount);
}
inline bool is_sound(const sim::Task& task) { return given(task.step); }
inline bool is_sound(const sim::MontagePlayback& playback) {
  return is_match_time(playback.since) &&
         is_between(playback.position, {}, sim::kLongestDuration) &&
         is_between(playback.rate, sim::kSlowestMontageRate, sim::kFastestMontageRate);
}
// It is flown in short legs, all the way from where it has got to.
inline bool is_sound(const sim::Projectile& projectile) {
  return projectile.expires - projectile.flown_until <= sim::kLongestFlight;
}
inline bool is_sound(const sim::BodySample& body) { return given(body.pawn); }
inline bool is_sound(const sim::ActiveEffect& active) {
  return active.stacks >= 1 && active.stacks <= sim::kMaxStacks;
}

// In a pack.
inline bool is_sound(const sim::MovementSettings& movement) {
  const auto is_rate = [](float rate) { return is_between(rate, 0, sim::kMaxSpeed); };
  return is_between(movement.capsule.radius, 1, movement.capsule.half_height) &&
         is_between(movement.capsule.half_height, 1, sim::kMaxLevelCoordinate) &&
         is_between(std::abs(movement.eye_height), 0, sim::kMaxLevelCoordinate) &&
         is_between(movement.step_height, 0, sim::kMaxLevelCoordinate) && is_rate(movement.speed) &&
         is_rate(movement.gravity) && is_rate(movement.acceleration) && is_rate(movement.braking) &&
         is_rate(movement.jump_speed) && is_between(movement.walkable_slope_degrees, 0, 90) &&
         is_between(movement.air_control, 0, 1);
}
inline bool is_sound(const sim::CrouchRule& crouch) { return is_between(crouch.speed_share, 0, 1); }
inline bool is_sound(const sim::BodyRules& body) {
  const sim::Vec3 half = body.half_extent;
  return std::min({half.x, half.y, half.z}) >= 0 &&
         std::max({half.x, half.y, half.z}) <= sim::kMaxLevelCoordinate;
}
inline bool is_sound(const sim::Stacking& stacking) {
  return is_between(stacking.grant_tags_at, 1, sim::kMaxStacks);
}
inline bool is_sound(const sim::TagRedirect& redirect) { return given(redirect.to); }
inline bool is_sound(const sim::TagQuery& query) {
  return all_given(query.all, query.any, query.none);
}
inline bool is_sound(const sim::MetaRules& meta) { return all_given(meta.drains, meta.fills); }
inline bool is_sound(const sim::Modifier& modifier) { return given(modifier.attribute); }
inline bool is_sound(const sim::Execution& execution) { return all_given(execution.effects); }
inline bool is_sound(const sim::GrantedAbility& granted) { return given(granted.ability); }
inline bool is_sound(const sim::MontageNotify& notify) { return given(notify.event); }
inline bool is_sound(const sim::AbilityTrigger& trigger) { return given(trigger.tag); }
inline bool is_sound(const sim::EffectContainer& container) { return all_given(container.effects); }
inline bool is_sound(const sim::ItemAttribute& attribute) { return given(attribute.attribute); }
inline bool is_sound(const sim::Item& item) {
  return all_given(item.effects, item.carried) && is_between(item.stack, 1, sim::kMaxItemCount);
}
inline bool is_sound(const sim::Pawn& pawn) {
  return all_given(pawn.effects, pawn.tags) &&
         is_between(pawn.bag_size, 0, sim::kMaxInventorySlots);
}
inline bool is_sound(const sim::CallerFormula& caller) { return given(caller.tag); }
inline bool is_sound(const sim::GameplayEffect& effect) {
  return all_given(effect.tags, effect.granted_tags, effect.blocks, effect.cues,
                   effect.stacking.overflow, effect.on_apply, effect.on_expire,
                   effect.on_removed_early);
}
inline bool is_sound(const sim::GameplayAbility& ability) {
  return all_given(ability.tags, ability.owned_tags, ability.required_tags, ability.blocked_tags,
                   ability.cancels, ability.blocks);
}
inline bool is_sound(const sim::Instruction& instruction) {
  switch (instruction.op) {
    case sim::Op::kCapture:
      return instruction.capture.names_its_subject();
    case sim::Op::kCaller:
    case sim::Op::kCallerOr:
      return given(instruction.tag);
    case sim::Op::kCurve:
      return given(instruction.curve);
    case sim::Op::kCall:
      return given(instruction.function);
    default:
      return true;
  }
}

// Of a step or a targeting.
template <class T>
bool is_sound_parameter(const T& value, bool is_required) {
  if constexpr (kIsId<T>) {
    return given(value) || !is_required;
  } else if constexpr (requires { requires kIsId<typename T::value_type>; }) {
    return all_given(value);
  } else {
    return true;
  }
}

}  // namespace gasworks::wire
