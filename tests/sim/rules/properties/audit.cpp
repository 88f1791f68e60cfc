#include "tests/sim/rules/properties/audit.h"

#include <cmath>
#include <map>

#include "sim/rules/abilities/activation.h"
#include "sim/rules/attributes/attribute_values.h"

namespace gasworks::test {
namespace {

using Counts = std::map<std::uint16_t, std::int64_t>;

Counts counts_of(const sim::TagCounts& tags) {
  Counts counts;
  for (const sim::TagCount& entry : tags.entries) counts[entry.tag.value] = entry.count;
  return counts;
}

std::string audit_tags(const sim::Pack& pack, const sim::Actor& actor) {
  Counts tags;
  Counts blocks;
  Counts cues;
  const auto hold = [&](sim::TagId tag, std::int64_t count = 1) {
    for (; tag; tag = pack[tag].parent) tags[tag.value] += count;
  };
  for (const sim::TagCount& loose : actor.asc.loose_tags.entries) hold(loose.tag, loose.count);
  for (const sim::AttributeValue& value : actor.asc.attributes) {
    const sim::AttributeRules& rules = rules_of(pack, actor, value.attribute);
    if (value.current <= rules.min.number) hold(rules.tag_at_min);
  }
  for (const sim::ActiveEffect& active : actor.asc.effects) {
    const sim::GameplayEffect& effect = pack[active.spec.effect];
    if (active.inhibited) continue;
    for (const sim::TagId tag : effect.granted_tags) {
      if (active.stacks >= effect.stacking.grant_tags_at) hold(tag);
    }
    for (const sim::TagId tag : effect.blocks) ++blocks[tag.value];
    for (const sim::TagId tag : effect.cues) ++cues[tag.value];
  }
  for (const sim::Activation& activation : actor.asc.activations) {
    for (const sim::TagId tag : pack[activation.ability].owned_tags) hold(tag);
    for (const sim::TagId tag : pack[activation.ability].blocks) ++blocks[tag.value];
  }
  if (counts_of(actor.asc.tags) != tags) return "tag counts differ from their grants";
  if (counts_of(actor.asc.blocks) != blocks) return "blocks differ from their sources";
  return counts_of(actor.asc.active_cues) != cues ? "active cues differ from their effects" : "";
}

std::string audit_attributes(const sim::Pack& pack, const sim::Actor& actor) {
  for (const sim::AttributeValue& value : actor.asc.attributes) {
    const sim::AttributeRules& rules = rules_of(pack, actor, value.attribute);
    const double lowest = bound_value(actor, rules.min, -INFINITY);
    const double highest = std::max(lowest, bound_value(actor, rules.max, INFINITY));
    for (const double number : {value.base, value.current}) {
      if (!std::isfinite(number) || number < lowest || number > highest) {
        return pack[value.attribute].name + " is " + std::to_string(number);
      }
    }
  }
  return {};
}

std::string audit_effects(const sim::Simulation& sim, const sim::Actor& actor) {
  for (const sim::ActiveEffect& active : actor.asc.effects) {
    const sim::GameplayEffect& effect = sim.pack()[active.spec.effect];
    const auto has_timer = [&](sim::TimerKind kind) {
      return find_timer(actor.timers, kind, active.handle) != nullptr;
    };
    if (active.stacks < 1 || (effect.stacking.limit > 0 && active.stacks > effect.stacking.limit)) {
      return effect.name + " has " + std::to_string(active.stacks) + " stacks";
    }
    if (has_timer(sim::TimerKind::kEffectExpiry) !=
            (effect.duration_policy == sim::DurationPolicy::kTimed) ||
        has_timer(sim::TimerKind::kEffectPeriod) != effect.period.given) {
      return effect.name + " has the wrong timers";
    }
    if (effect.remove_if.selects(actor.asc.tags)) return effect.name + " should have been removed";
    if (!active.inhibited && !effect.active_if.allows(actor.asc.tags)) {
      return effect.name + " should be inhibited";
    }
  }
  for (const sim::Timer& timer : actor.timers) {
    if (timer.due <= sim.now()) return "a timer is overdue";
    const bool owned = timer.kind == sim::TimerKind::kRespawn ||
                       find_effect(actor, timer.handle) != nullptr ||
                       find_task(actor, timer.handle) != nullptr;
    if (!owned) return "a timer has outlived its owner";
  }
  return {};
}

std::string audit_abilities(const sim::Pack& pack, const sim::Actor& actor) {
  for (const sim::AbilityGrant& grant : actor.asc.grants) {
    const sim::ActiveEffect* lender = find_effect(actor, grant.effect);
    if (grant.effect != sim::Handle::kNone && (lender == nullptr || lender->inhibited)) {
      return "a grant has outlived its effect";
    }
    if (grant.source == sim::GrantSource::kItem && !equipped_item(actor)) {
      return "a grant has outlived its item";
    }
    if (grant.until_ended && !is_active(actor, grant.ability))
      return "a grant has outlived its use";
    if (find_ability(actor, grant.ability) == nullptr) return "a grant has no spec";
  }
  for (const sim::AbilitySpec& spec : actor.asc.abilities) {
    if (sim::find_by(actor.asc.grants, &sim::AbilityGrant::ability, spec.ability) == nullptr) {
      return "a spec has no grant";
    }
  }
  for (const sim::Activation& activation : actor.asc.activations) {
    const sim::GameplayAbility& ability = pack[activation.ability];
    if (activation.ending || activation.running_lists != 0) return ability.name + " is half done";
    if (find_ability(actor, activation.ability) == nullptr) return ability.name + " runs ungranted";
    if (ability.cancel_if.selects(actor.asc.tags))
      return ability.name + " should have been cancelled";
    if (!ability.stay_active &&
        sim::find_by(actor.asc.tasks, &sim::Task::activation, activation.handle) == nullptr) {
      return ability.name + " has nothing left to do";
    }
  }
  for (const sim::Task& task : actor.asc.tasks) {
    if (find_activation(actor, task.activation) == nullptr)
      return "a task has outlived its ability";
  }
  const sim::MontagePlayback& playback = actor.asc.montage;
  return playback.montage && find_task(actor, playback.task) == nullptr
             ? "a montage has outlived its task"
             : "";
}

}  // namespace

std::string audit(const sim::Simulation& sim) {
  if (sim.chain.depth != 0) return "a reaction never finished";
  std::size_t effects = 0;
  for (const sim::Actor& actor : sim.state.actors) {
    if (!actor.exists) continue;
    effects += actor.asc.effects.size();
    for (const std::string& fault :
         {audit_tags(sim.pack(), actor), audit_attributes(sim.pack(), actor),
          audit_effects(sim, actor), audit_abilities(sim.pack(), actor)}) {
      if (!fault.empty()) return "actor " + std::to_string(actor.id.slot) + ": " + fault;
    }
  }
  return effects == sim.state.active_effects ? "" : "the match's count of effects is wrong";
}

}  // namespace gasworks::test
