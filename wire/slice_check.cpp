#include "wire/slice_check.h"

#include <algorithm>
#include <functional>

#include "sim/pack/pack.h"
#include "sim/state/actor.h"
#include "wire/checker.h"
#include "wire/codec/invariants.h"

namespace gasworks::wire {
namespace {

bool has_its_captures(const sim::EffectSpec& spec, const sim::Pack& pack) {
  return spec.captures.size() == pack[spec.effect].linked.captures.size();
}

// The simulation finds things by their key, and loops until what it removes is gone.
template <class List, class Key>
bool has_unique(const List& list, Key key) {
  for (auto element = list.begin(); element != list.end(); ++element) {
    if (std::ranges::find(list.begin(), element, std::invoke(key, *element), key) != element) {
      return false;
    }
  }
  return true;
}

void check_effects(Checker& check, const sim::Actor& slice, const sim::Pack& pack) {
  constexpr std::size_t kMostEffects = sim::kMaxEffectsPerActor + 2 * sim::kReservedEffectsPerActor;
  if (!check.at_most("slice.effects", slice.asc.effects.size(), kMostEffects)) return;
  if (!has_unique(slice.asc.effects, &sim::ActiveEffect::handle)) {
    check.fail("slice.effects", "a handle is used twice");
  } else if (!std::ranges::is_sorted(slice.asc.effects, {}, &sim::ActiveEffect::handle)) {
    check.fail("slice.effects", "they are out of order");
  }
  for (const sim::ActiveEffect& active : slice.asc.effects) {
    const sim::GameplayEffect& effect = pack[active.spec.effect];
    const std::size_t magnitudes = effect.holds_modifiers() ? effect.modifiers.size() : 0;
    if (!has_its_captures(active.spec, pack) || active.magnitudes.size() < magnitudes ||
        active.magnitudes.size() > effect.modifiers.size()) {
      check.fail("slice.effects", "one has other values than its definition");
    }
  }
}

void check_activations(Checker& check, const sim::Actor& slice, const sim::Pack& pack) {
  const sim::AbilitySystem& asc = slice.asc;
  if (!check.at_most("slice.activations", asc.activations.size(), sim::kMaxActivationsPerActor) ||
      !check.at_most("slice.tasks", asc.tasks.size(), sim::kMaxTasksPerActor)) {
    return;
  }
  if (!has_unique(asc.activations, &sim::Activation::handle) ||
      !has_unique(asc.tasks, &sim::Task::handle)) {
    check.fail("slice.activations", "a handle is used twice");
  }
  for (const sim::Activation& activation : asc.activations) {
    if (activation.ending || activation.running_lists != 0) {
      check.fail("slice.activations", "one is in the middle of a step");
    }
    for (const sim::KeptSpec& kept : activation.kept_specs) {
      if (!fits_its_pack(kept.spec, pack)) check.fail("slice.activations", "a spec is malformed");
    }
  }
  for (const sim::Task& task : asc.tasks) {
    if (sim::find_activation(slice, task.activation) == nullptr) {
      check.fail("slice.tasks", "one belongs to no activation");
    }
  }
}

}  // namespace

bool fits_its_pack(const sim::ContainerSpec& container, const sim::Pack& pack) {
  return std::ranges::all_of(container.specs,
                             [&](const auto& spec) { return has_its_captures(spec, pack); });
}

Problem check_slice(const sim::Actor& slice, const sim::Pack& pack) {
  Checker check;
  if (!slice.exists || !given(slice.id, slice.pawn)) check.fail("slice", "it holds no actor");
  if (!all_given(slice.asc.inputs_down)) check.fail("slice.inputs_down", "a tag is missing");
  check.at_most("slice.inventory", slice.inventory.size(), sim::kMaxInventorySlots);
  const sim::Hazards& hazards = slice.world.hazards;
  check.at_most("slice.projectiles", hazards.projectiles.size(), sim::kMaxProjectilesPerActor);
  check.at_most("slice.areas", hazards.areas.size(), sim::kMaxAreasPerActor);
  check.at_most("slice.claims", slice.asc.claims.size(), sim::kMaxCachedClaimsPerActor);
  check_effects(check, slice, pack);
  check_activations(check, slice, pack);
  if (!std::ranges::is_sorted(slice.timers, {}, &sim::Timer::due)) {
    check.fail("slice.timers", "they are out of order");
  }
  return check.take();
}

}  // namespace gasworks::wire
