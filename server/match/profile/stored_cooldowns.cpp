#include "server/match/profile/stored_cooldowns.h"

#include <algorithm>
#include <chrono>
#include <utility>

#include "sim/effects/application.h"
#include "sim/effects/clocks.h"
#include "sim/effects/stacking.h"
#include "sim/formulas/evaluate.h"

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

std::string stack_count_name(const sim::GameplayEffect& effect) { return effect.name + ".stacks"; }

std::int32_t stored_stacks(const sim::GameplayEffect& effect, const store::PlayerState& stored) {
  const auto* count =
      sim::find_by(stored.attributes, &store::AttributeValue::name, stack_count_name(effect));
  return count != nullptr ? sim::to_whole(count->value, 1, most_stacks(effect)) : 1;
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
  for (const auto& [name, ends_at] : stored.cooldowns) {
    const sim::EffectId id = sim.game().find_effect(name);
    const std::chrono::duration<double> since_start = ends_at - match_start;
    const sim::Duration left = sim::from_seconds(since_start.count()) - sim.now();
    if (!id || !sim::is_cooldown(pack.tags, pack[id]) || left <= sim::Duration::zero()) continue;

    sim::ActiveEffect* const own = longest_instance(actor, id);
    sim::ActiveEffect* const active = own != nullptr ? own : reinstate(sim, actor, id, left);
    if (active == nullptr) continue;
    // However little is left of it, and whatever the pack's duration is by now.
    active->is_stored = true;
    restored.push_back({pack[id].name, ends_at});
    // A pawn that comes back has its own, unless the player has used the ability elsewhere since.
    const std::int32_t stacks = stored_stacks(pack[id], stored);
    if (own == nullptr || end_of(pack, *own, match_start) < ends_at || own->stacks < stacks) {
      active->stacks = stacks;
      make_end_after(sim, actor, *active, left);
    }
  }
  return restored;
}

std::vector<store::Cooldown> read_cooldowns(const sim::Pack& pack, const sim::Actor& actor,
                                            store::WallTime match_start) {
  std::vector<store::Cooldown> cooldowns;
  for (const sim::ActiveEffect& active : actor.asc.effects) {
    if (!active.is_stored) continue;
    const std::string& name = pack[active.spec.effect].name;
    const store::WallTime ends_at = end_of(pack, active, match_start);
    if (auto* same = sim::find_by(cooldowns, &store::Cooldown::effect, name)) {
      same->ends_at = std::max(same->ends_at, ends_at);
    } else {
      cooldowns.push_back({name, ends_at});
    }
  }
  return cooldowns;
}

std::vector<store::AttributeValue> read_stack_counts(const sim::Pack& pack,
                                                     const sim::Actor& actor) {
  std::vector<store::AttributeValue> counts;
  for (const sim::ActiveEffect& active : actor.asc.effects) {
    const sim::GameplayEffect& effect = pack[active.spec.effect];
    if (!active.is_stored || counts_charges(effect) || most_stacks(effect) == 1) continue;
    std::string name = stack_count_name(effect);
    auto* count = sim::find_by(counts, &store::AttributeValue::name, name);
    if (count == nullptr) count = &counts.emplace_back(store::AttributeValue{std::move(name)});
    count->value = std::max<double>(count->value, active.stacks);
  }
  return counts;
}

}  // namespace gasworks::match
