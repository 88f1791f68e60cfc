#include "server/match/profile/stored_cooldowns.h"

#include <algorithm>
#include <chrono>
#include <utility>

#include "sim/rules/effects/application.h"
#include "sim/rules/effects/clocks.h"
#include "sim/rules/effects/effect_spec.h"
#include "sim/rules/effects/removal.h"
#include "sim/rules/effects/stacking.h"

namespace gasworks::match {
namespace {

// Charges come back one at a time, and their cooldown is stored as ending with the last.
bool counts_charges(const sim::GameplayEffect& effect) {
  return effect.stacking.expiry == sim::Stacking::Expiry::kRemoveOne;
}

std::int32_t most_stacks(const sim::GameplayEffect& effect) {
  if (effect.stacking.by == sim::Stacking::By::kNone) return 1;
  return effect.stacking.limit > 0 ? effect.stacking.limit : sim::kMaxStacks;
}

store::WallTime end_of(const sim::Pack& pack, const sim::ActiveEffect& active,
                       store::WallTime match_start) {
  const double further = counts_charges(pack[active.spec.effect]) ? active.stacks - 1 : 0;
  const sim::Time ends =
      active.expires + sim::from_seconds(further * sim::to_seconds(active.duration));
  return match_start + std::chrono::ceil<std::chrono::milliseconds>(ends);
}

sim::ActiveEffect* longest_instance(sim::Actor& actor, sim::EffectId id) {
  sim::ActiveEffect* longest = nullptr;
  for (sim::ActiveEffect& active : actor.asc.effects) {
    if (active.spec.effect != id) continue;
    if (longest == nullptr || active.expires > longest->expires) longest = &active;
  }
  return longest;
}

sim::ActiveEffect* reinstate(sim::Simulation& sim, sim::Actor& actor, sim::EffectId id,
                             sim::Duration left) {
  sim::EffectSpec spec = sim::make_spec(sim, id, &actor, 1);
  // A duration that a caller would have given is no longer known, and is replaced by the time left.
  for (const sim::TagId tag : sim.pack()[id].linked.required_callers) {
    spec.callers.push_back({tag, sim::to_seconds(left)});
  }
  return sim::find_effect(actor, sim::reinstate_effect(sim, actor, std::move(spec)));
}

void make_end_after(sim::Simulation& sim, sim::Actor& actor, sim::ActiveEffect& active,
                    sim::Duration left) {
  const sim::GameplayEffect& effect = sim.pack()[active.spec.effect];
  if (counts_charges(effect) && active.duration > sim::Duration::zero()) {
    const std::int64_t further = std::min<std::int64_t>((left - sim::Duration{1}) / active.duration,
                                                        most_stacks(effect) - 1);
    active.stacks = static_cast<std::int32_t>(further + 1);
    left -= further * active.duration;
  }
  sim::set_time_left(sim, actor, active, left);
  sim::on_stacks_changed(sim, actor, active);
}

}  // namespace

std::vector<store::Cooldown> restore_cooldowns(sim::Simulation& sim, sim::Actor& actor,
                                               const store::PlayerState& stored,
                                               store::WallTime match_start) {
  const sim::Pack& pack = sim.pack();
  std::vector<store::Cooldown> restored;
  for (const auto& [name, ends_at, stored_stacks] : stored.cooldowns) {
    const sim::EffectId id = sim.game().find_effect(name);
    const std::chrono::duration<double> since_start = ends_at - match_start;
    const sim::Duration left = sim::from_seconds(since_start.count()) - sim.now();
    if (!id || !sim::is_cooldown(pack.tags, pack[id]) || left <= sim::Duration::zero()) continue;

    sim::ActiveEffect* const own = longest_instance(actor, id);
    sim::ActiveEffect* const active = own != nullptr ? own : reinstate(sim, actor, id, left);
    if (active == nullptr) continue;
    // However little is left of it, and whatever the pack's duration is by now.
    active->is_stored = true;
    restored.push_back({pack[id].name, ends_at, stored_stacks});
    // A pawn that comes back has its own, unless the player has used the ability elsewhere since.
    const std::int32_t stacks = std::clamp(stored_stacks, 1, most_stacks(pack[id]));
    if (own == nullptr || end_of(pack, *own, match_start) < ends_at || own->stacks < stacks) {
      active->stacks = stacks;
      make_end_after(sim, actor, *active, left);
    }
  }
  return restored;
}

void drop_unstored_cooldowns(sim::Simulation& sim, sim::Actor& actor,
                             const store::PlayerState& stored) {
  const auto unstored = sim::handles_where(actor.asc.effects, [&](const sim::ActiveEffect& active) {
    return active.is_stored && std::ranges::none_of(stored.cooldowns, [&](const auto& cooldown) {
             return sim.game().find_effect(cooldown.effect) == active.spec.effect;
           });
  });
  for (const sim::Handle handle : unstored) sim::remove_effect(sim, actor, handle);
}

std::vector<store::Cooldown> read_cooldowns(const sim::Pack& pack, const sim::Actor& actor,
                                            store::WallTime match_start) {
  std::vector<store::Cooldown> cooldowns;
  for (const sim::ActiveEffect& active : actor.asc.effects) {
    if (!active.is_stored) continue;
    const std::string& name = pack[active.spec.effect].name;
    const store::WallTime ends_at = end_of(pack, active, match_start);
    const int stacks = counts_charges(pack[active.spec.effect]) ? 1 : active.stacks;
    if (auto* same = sim::find_by(cooldowns, &store::Cooldown::effect, name)) {
      same->ends_at = std::max(same->ends_at, ends_at);
      same->stacks = std::max(same->stacks, stacks);
    } else {
      cooldowns.push_back({name, ends_at, stacks});
    }
  }
  return cooldowns;
}

}  // namespace gasworks::match
