#include "sim/rules/effects/effect_spec.h"

#include <algorithm>

#include "sim/pack/precision.h"
#include "sim/rules/evaluate.h"
#include "sim/rules/simulation.h"
#include "sim/rules/world/match_actor.h"

namespace gasworks::sim {
namespace {

// A proxy's attributes are not the real ones, so for a client it is as good as gone.
const Actor* readable_source(const Simulation& sim, const EffectSpec& spec) {
  const Actor* source = sim.find(spec.context.source);
  return source != nullptr && source->control != Control::kProxy ? source : nullptr;
}

template <class Wanted>
void capture_from(const Simulation& sim, EffectSpec& spec, const Actor& actor, Wanted wanted) {
  const std::vector<Capture>& captures = sim.pack()[spec.effect].linked.captures;
  if (captures.empty()) return;
  spec.captures.resize(captures.size());
  for (std::size_t i = 0; i < captures.size(); ++i) {
    if (wanted(captures[i])) spec.captures[i] = read_capture(actor, captures[i]);
  }
}

template <class Wanted>
void capture_from_others(const Simulation& sim, EffectSpec& spec, Wanted wanted) {
  if (spec.captures.empty()) return;
  for (const auto& other : {std::pair{Side::kSummoner, sim.find(spec.context.summoner)},
                            {Side::kMatch, match_actor(sim)}}) {
    if (other.second == nullptr) continue;
    capture_from(sim, spec, *other.second, [&](const Capture& capture) {
      return capture.side == other.first && wanted(capture);
    });
  }
}

// link_pack has the parent keep the source's last values of all that its children read.
void inherit_captures(const Pack& pack, EffectSpec& child, const EffectSpec& parent,
                      const Actor* source) {
  const std::vector<Capture>& known = pack[parent.effect].linked.captures;
  const std::vector<Capture>& needed = pack[child.effect].linked.captures;
  for (std::size_t i = 0; i < needed.size(); ++i) {
    if (source != nullptr && !is_out_of_hand(pack, parent, *source, needed[i])) continue;
    Capture live = needed[i];
    live.snapshot = false;
    for (std::size_t k = 0; k < known.size() && k < parent.captures.size(); ++k) {
      if (known[k] == live) child.captures[i] = parent.captures[k];
    }
  }
}

// A cost or a cooldown written in an ability sees that ability's variables and event.
void see_committing_ability(const Pack& pack, const EffectSpec& spec, FormulaContext& context) {
  if (!spec.context.ability || context.source == nullptr) return;
  const GameplayAbility& ability = pack[spec.context.ability];
  if (ability.cost != spec.effect && ability.cooldown != spec.effect) return;
  context.ability = spec.context.ability;
  for (const Activation& activation : context.source->asc.activations) {
    if (activation.ability != context.ability || activation.key != spec.context.key) continue;
    context.activation = &activation;
    context.event = &activation.trigger;
    context.variables = {activation.variables.data(), activation.variables.size()};
  }
}

}  // namespace

EffectSpec make_spec(const Simulation& sim, EffectId effect, const Actor* source, double level) {
  EffectSpec spec{effect, round_coarsely(level)};
  const auto any_capture = [](const Capture& /*capture*/) { return true; };
  if (source == nullptr) {
    spec.captures.resize(sim.pack()[effect].linked.captures.size());
    capture_from_others(sim, spec, any_capture);
    return spec;
  }
  spec.context.source = source->id;
  spec.context.source_team = source->team;
  spec.context.summoner = source->world.summoner;
  spec.context.item = equipped_item(*source);
  spec.item_serial = equipped_serial(*source);
  if (sim.pack()[effect].linked.keeps_source_tags) {
    for (const TagCount& held : source->asc.tags.entries) {
      if (sim.pack()[held.tag].linked.asked_of_sources) spec.source_tags.push_back(held.tag);
    }
  }
  capture_from(sim, spec, *source,
               [](const Capture& capture) { return capture.side == Side::kSource; });
  capture_from_others(sim, spec, any_capture);
  return spec;
}

EffectSpec make_child_spec(const Simulation& sim, EffectId effect, const EffectSpec& parent) {
  const Actor* source = readable_source(sim, parent);
  EffectSpec spec = make_spec(sim, effect, source, parent.level);
  spec.context = parent.context;
  spec.callers = parent.callers;
  spec.item_serial = parent.item_serial;
  spec.source_tags = parent.source_tags;
  inherit_captures(sim.pack(), spec, parent, source);
  return spec;
}

void set_hit(EffectContext& context, const Hit& hit) {
  context.has_hit = hit.distance != 0 || hit.point != Vec3{};
  context.hit = context.has_hit ? hit : Hit{};
}

void snapshot_target(const Simulation& sim, EffectSpec& spec, const Actor& target) {
  capture_from(sim, spec, target,
               [](const Capture& capture) { return capture.side == Side::kTarget; });
}

void snapshot_rolls(Simulation& sim, EffectSpec& spec, Actor& target) {
  const std::vector<Capture>& captures = sim.pack()[spec.effect].linked.captures;
  for (std::size_t i = 0; i < captures.size(); ++i) {
    if (captures[i].aspect != Capture::Aspect::kRoll) continue;
    FormulaContext context = formula_context(sim, spec, target, 1);
    spec.captures[i] = roll(context);
  }
}

void settle_on(const Pack& pack, EffectSpec& spec, const Actor& target, std::int32_t stacks) {
  const std::vector<Capture>& captures = pack[spec.effect].linked.captures;
  for (std::size_t i = 0; i < captures.size(); ++i) {
    if (captures[i].aspect == Capture::Aspect::kOwnStacks) {
      spec.captures[i] = stacks;
    }
  }
  const EffectContext& origin = spec.context;
  if (origin.source != target.id) return;
  const auto is_doing_of = [&](const Item& item) {
    if (origin.ability)
      return find_by(item.abilities, &GrantedAbility::ability, origin.ability) != nullptr;
    const bool is_worn = item.slot && spec.item_serial != equipped_serial(target);
    return is_worn || contains(item.carried, spec.effect);
  };
  if (!origin.item || !is_doing_of(pack[origin.item])) spec.item_serial = kWhicheverItem;
}

bool has_put_item_away(const EffectSpec& spec, const Actor& actor) {
  return spec.context.source == actor.id && spec.item_serial != kWhicheverItem &&
         spec.item_serial != equipped_serial(actor);
}

bool is_out_of_hand(const Pack& pack, const EffectSpec& spec, const Actor& actor,
                    const Capture& capture) {
  if (capture.side != Side::kSource || !capture.attribute || !pack[capture.attribute].on_item) {
    return false;
  }
  // In the middle of a change of hands, the item's attributes may be half gone.
  return has_put_item_away(spec, actor) ||
         (actor.unreplicated.changing_item && spec.item_serial != kWhicheverItem);
}

void remember_source(const Simulation& sim, EffectSpec& spec, const Actor& source) {
  if (source.control == Control::kProxy) return;
  capture_from(sim, spec, source, [&](const Capture& capture) {
    return capture.side == Side::kSource && !capture.snapshot &&
           !is_out_of_hand(sim.pack(), spec, source, capture);
  });
}

void remember_others(const Simulation& sim, EffectSpec& spec) {
  if (!sim.is_authority() || !sim.pack()[spec.effect].linked.follows_others) return;
  capture_from_others(sim, spec, [](const Capture& capture) { return !capture.snapshot; });
}

FormulaContext formula_context(Simulation& sim, const EffectSpec& spec, Actor& target,
                               std::int32_t stacks) {
  FormulaContext context{.sim = sim,
                         .source = readable_source(sim, spec),
                         .target = &target,
                         .level = spec.level,
                         .stacks = stacks,
                         .random = &target.random,
                         .hit = spec.context.has_hit ? &spec.context.hit : nullptr,
                         .spec = &spec};
  see_committing_ability(sim.pack(), spec, context);
  return context;
}

}  // namespace gasworks::sim
