#include "sim/rules/slice.h"

#include <algorithm>
#include <limits>

#include "sim/rules/abilities/tasks.h"
#include "sim/rules/attributes/attribute_values.h"
#include "sim/rules/simulation.h"
#include "sim/rules/tags/owned_tags.h"
#include "sim/state/renaming.h"

namespace gasworks::sim {
namespace {

constexpr double kWithheld = std::numeric_limits<double>::quiet_NaN();

bool runs_only_on_client(const Pack& pack, const Activation& activation) {
  return pack[activation.ability].net == NetPolicy::kLocalOnly;
}

// What a server-only ability holds stays, as a result. What a local one holds is the client's own.
void strip_one_sided(const Pack& pack, Actor& slice) {
  AbilitySystem& asc = slice.asc;
  for (const Activation& activation : asc.activations) {
    if (!is_one_sided(activation.handle) || !runs_only_on_client(pack, activation)) continue;
    TagChanges unseen;
    uncount_tags(pack.tags, asc.tags, pack[activation.ability].owned_tags, unseen);
    for (const TagId tag : pack[activation.ability].blocks) asc.blocks.remove(tag);
    const Task* playing = find_task(slice, asc.montage.task);
    if (playing != nullptr && playing->activation == activation.handle) asc.montage = {};
  }
  if (is_one_sided(asc.montage.task)) {
    asc.montage.task = Handle::kNone;
    asc.montage.next_notify = 0;
    asc.montage.blending_out = false;
  }
  const auto one_sided = [](const auto& each) { return is_one_sided(each.handle); };
  std::erase_if(asc.activations, one_sided);
  std::erase_if(asc.tasks, one_sided);
  std::erase_if(slice.timers, one_sided);
  std::erase_if(slice.world.hazards.projectiles, one_sided);
  std::erase_if(slice.world.hazards.areas, one_sided);

  for (AbilitySpec& spec : asc.abilities) {
    const NetPolicy net = pack[spec.ability].net;
    if (net == NetPolicy::kLocalPredicted) continue;
    spec = {spec.ability, spec.level, spec.input_down, spec.pressed_at, spec.released_at};
  }
}

void withhold_attributes(const Pack& pack, Actor& slice) {
  for (AttributeValue& value : slice.asc.attributes) {
    if (rules_of(pack, slice, value.attribute).replicate != Replication::kNone) continue;
    value = {value.attribute, kWithheld, kWithheld, value.at_min};
  }
  for (InventorySlot& slot : slice.inventory) {
    if (!slot.item) continue;
    for (BaseValue& value : slot.attributes) {
      const auto* own =
          find_by(pack[slot.item].attributes, &ItemAttribute::attribute, value.attribute);
      if (own != nullptr && own->rules.replicate == Replication::kNone) value.base = kWithheld;
    }
  }
}

// A client that could read a roll before it is acted on would back out of the bad ones (rule T4).
void withhold_luck(Actor& slice) {
  slice.random.key = 0;
  slice.random.streams.clear();
  for (Activation& activation : slice.asc.activations) {
    if (!activation.has_rolled) continue;
    activation.variables.clear();
    activation.kept_specs.clear();
    activation.target_data.hits.clear();
    activation.already_hit.clear();
  }
}

void withhold_magnitudes(const Pack& pack, const Actor& slice, ActiveEffect& active) {
  const std::vector<Modifier>& modifiers = pack[active.spec.effect].modifiers;
  for (std::size_t i = 0; i < modifiers.size() && i < active.magnitudes.size(); ++i) {
    if (rules_of(pack, slice, modifiers[i].attribute).replicate == Replication::kNone) {
      active.magnitudes[i] = kWithheld;
    }
  }
}

// A spec may keep the values of an item that is no longer the equipped one.
const AttributeRules& rules_behind(const Pack& pack, const Actor& owner, const EffectSpec& spec,
                                   const Capture& capture) {
  if (spec.context.item && is_out_of_hand(pack, spec, owner, capture)) {
    const auto* own =
        find_by(pack[spec.context.item].attributes, &ItemAttribute::attribute, capture.attribute);
    if (own != nullptr) return own->rules;
  }
  return rules_of(pack, owner, capture.attribute);
}

void redact_spec(const Pack& pack, const Actor& owner, EffectSpec& spec) {
  const std::vector<Capture>& captures = pack[spec.effect].linked.captures;
  for (std::size_t i = 0; i < captures.size() && i < spec.captures.size(); ++i) {
    const Capture& capture = captures[i];
    if (capture.aspect == Capture::Aspect::kHasTag) continue;
    const bool is_own = capture.side == Side::kTarget ||
                        (capture.side == Side::kSource && spec.context.source == owner.id);
    if (!capture.attribute) {
      if (!is_own || capture.aspect == Capture::Aspect::kRoll) spec.captures[i] = kWithheld;
      continue;
    }
    const bool known =
        is_own
            ? rules_behind(pack, owner, spec, capture).replicate != Replication::kNone
            : pack[capture.attribute].rules.replicate == Replication::kAll &&
                  !pack[capture.attribute].on_item && capture.aspect == Capture::Aspect::kCurrent;
    if (!known) spec.captures[i] = kWithheld;
  }
}

// Every container spec that the slice holds.
template <class Visit>
void visit_container_specs(Actor& slice, Visit visit) {
  for (Activation& activation : slice.asc.activations) {
    for (KeptSpec& kept : activation.kept_specs) visit(kept.spec);
  }
  for (Projectile& projectile : slice.world.hazards.projectiles) visit(projectile.payload.spec);
  for (Area& area : slice.world.hazards.areas) visit(area.payload.spec);
}

struct UnseenEraser {
  ActorId self;
  const std::function<bool(ActorId)>& is_unseen;

  bool hides(ActorId actor) const { return actor && actor != self && is_unseen(actor); }

  void operator()(ActorId& actor) const {
    if (hides(actor)) actor = {};
  }

  void operator()(Hit& hit) const {
    if (hides(hit.actor)) hit = {};
  }

  void operator()(EffectContext& context) const {
    if (hides(context.source))
      context = {.source_team = context.source_team, .ability = context.ability};
    (*this)(context.hit);
    (*this)(context.summoner);
  }
};

void blur_hits(HitList& hits) {
  for (Hit& hit : hits) hit = {hit.actor};
}

void blur_hit(EffectContext& context) { context.hit = {context.hit.actor}; }

// Those that began after the slice's time will begin again as the client replays its inputs.
void carry_over_local_abilities(const Simulation& sim, const Actor& from, Actor& to) {
  const Pack& pack = sim.pack();
  for (const Activation& activation : from.asc.activations) {
    if (!runs_only_on_client(pack, activation) || activation.started > sim.now()) continue;
    to.asc.activations.push_back(activation);
    TagChanges unseen;
    count_tags(pack.tags, to.asc.tags, pack[activation.ability].owned_tags, unseen);
    for (const TagId tag : pack[activation.ability].blocks) to.asc.blocks.add(tag);
    for (const Task& task : from.asc.tasks) {
      if (task.activation != activation.handle) continue;
      to.asc.tasks.push_back(task);
      if (const Timer* timer = find_timer(from.timers, TimerKind::kTask, task.handle)) {
        const auto later =
            std::find_if(to.timers.begin(), to.timers.end(),
                         [timer](const Timer& each) { return each.due > timer->due; });
        to.timers.insert(later, *timer);
      }
      if (from.asc.montage.task == task.handle && !to.asc.montage.montage) {
        to.asc.montage = from.asc.montage;
      }
    }
  }
  to.unreplicated.one_sided_handles = from.unreplicated.one_sided_handles;
}

// In place of what withhold_luck took out, the client goes on with its own guesses.
void carry_over_guesses(const Actor& from, Actor& to) {
  for (Activation& activation : to.asc.activations) {
    if (!activation.has_rolled) continue;
    // By its key, as a correction may have renumbered the handles.
    for (const Activation& own : from.asc.activations) {
      if (own.ability != activation.ability || own.key != activation.key) continue;
      activation.variables = own.variables;
      activation.kept_specs = own.kept_specs;
      activation.target_data.hits = own.target_data.hits;
      activation.already_hit = own.already_hit;
    }
  }
}

}  // namespace

void redact_for_owner(const Pack& pack, Actor& slice) {
  const Unreplicated blank;
  slice.unreplicated = blank;  // A copy keeps the list's memory.
  strip_one_sided(pack, slice);
  withhold_attributes(pack, slice);
  withhold_luck(slice);
  for (Area& area : slice.world.hazards.areas) area.visits.clear();
  for (Timer& timer : slice.timers) timer.order = 0;
  for (ActiveEffect& active : slice.asc.effects) {
    redact_spec(pack, slice, active.spec);
    withhold_magnitudes(pack, slice, active);
  }
  visit_container_specs(slice, [&](ContainerSpec& container) {
    for (EffectSpec& spec : container.specs) redact_spec(pack, slice, spec);
  });
  for (Activation& activation : slice.asc.activations) keep_only_holds_on(activation, slice.id);
}

void withhold_unseen(Actor& slice, const std::function<bool(ActorId)>& is_unseen) {
  visit_parts(slice, UnseenEraser{slice.id, is_unseen});
}

void reduce_for_comparison(const Pack& pack, Actor& slice) {
  redact_for_owner(pack, slice);
  for (Activation& activation : slice.asc.activations) {
    blur_hits(activation.target_data.hits);
    blur_hit(activation.trigger.context);
  }
  visit_container_specs(slice, [](ContainerSpec& container) { blur_hits(container.targets); });
  for (Task& task : slice.asc.tasks) blur_hit(task.event.context);
  for (CachedClaim& cached : slice.asc.claims) blur_hits(cached.claim.data.hits);
}

Actor& restore_slice(Simulation& sim, const Actor& slice) {
  auto& actors = sim.state.actors;
  if (actors.size() <= slice.id.slot) actors.resize(slice.id.slot + 1U);
  Actor& actor = actors[slice.id.slot];
  const auto& running = actor.asc.activations;
  const bool has_state_of_its_own =
      actor.id == slice.id &&
      std::any_of(running.begin(), running.end(), [&](const Activation& each) {
        return each.has_rolled || runs_only_on_client(sim.pack(), each);
      });
  if (has_state_of_its_own) {
    const Actor predicted = std::exchange(actor, slice);
    carry_over_guesses(predicted, actor);
    carry_over_local_abilities(sim, predicted, actor);
  } else {
    actor = slice;
  }
  // For abilities that run only here, whose rolls decide nothing.
  actor.random.key = sim.state.tick;
  for (Timer& timer : actor.timers) timer.order = ++sim.state.timers_scheduled;
  return actor;
}

}  // namespace gasworks::sim
