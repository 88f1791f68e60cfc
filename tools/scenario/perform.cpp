#include "tools/scenario/perform.h"

#include <cmath>

#include "sim/rules/abilities/gameplay_event.h"
#include "sim/rules/abilities/grants.h"
#include "sim/rules/actors/goods.h"
#include "sim/rules/attributes/attribute_values.h"
#include "sim/rules/effects/application.h"
#include "sim/rules/effects/effect_spec.h"
#include "sim/rules/effects/removal.h"
#include "sim/rules/simulation.h"
#include "sim/rules/tags/owned_tags.h"
#include "sim/rules/tick.h"
#include "sim/rules/world/journeys.h"
#include "sim/rules/world/stance.h"
#include "sim/rules/world/world.h"

namespace gasworks::scenario {
namespace {

struct Performer {
  sim::Simulation& sim;
  std::span<const sim::ActorId> cast;
  sim::Actor& actor;

  void operator()(const Wait& /*step*/) const {}
  void operator()(const Expect& /*step*/) const {}
  void operator()(const Spawn& /*step*/) const {}
  void operator()(const Name& /*step*/) const {}

  void operator()(const GiveItem& step) const {
    sim::give_items(sim, actor, step.goods, step.level);
  }

  void operator()(const ApplyEffect& step) const {
    sim::EffectSpec spec = sim::make_spec(sim, step.effect, sim.find(cast[step.from]), step.level);
    spec.callers = step.callers;
    sim::apply_effect(sim, actor, std::move(spec));
  }

  void operator()(const RemoveEffect& step) const {
    sim::remove_effects(sim, actor, step.effect, {}, step.stacks);
  }

  void operator()(const ChangeLooseTag& step) const {
    (step.add ? sim::add_loose_tag : sim::remove_loose_tag)(sim, actor, step.tag);
  }

  void operator()(const SetAttribute& step) const {
    sim::set_base(sim, actor, step.attribute, step.value);
  }

  void operator()(const Grant& step) const { sim::grant_ability(sim, actor, step.grant); }

  void operator()(const Revoke& step) const {
    sim::revoke_ability(sim, actor, step.ability, sim::GrantSource::kStored);
  }

  void operator()(const IssueCommand& step) const {
    sim::Command command = step.command;
    for (const ActorIndex hit : step.hits) command.data.hits.push_back({.actor = cast[hit]});
    if (step.location_actor) command.data.location_actor = cast[*step.location_actor];
    sim::handle_command(sim, actor, command, sim.state.tick, sim.now() - step.view_age);
  }

  void operator()(const SendEvent& step) const {
    sim::send_event(sim, actor,
                    {.tag = step.tag,
                     .instigator = cast[step.from],
                     .target = actor.id,
                     .magnitude = step.magnitude});
  }

  void operator()(const Move& step) const {
    sim::stop_walking(actor);
    const sim::Vec2 move = step.direction;
    actor.move = move / std::max(1.0F, std::sqrt(move.x * move.x + move.y * move.y));
  }

  void operator()(const AimAt& step) const {
    const sim::Actor* other = step.actor ? sim.find(cast[*step.actor]) : nullptr;
    if (step.actor && other == nullptr) return;
    const sim::Vec3 point = other != nullptr ? other->body.position : step.point;
    const sim::Vec3 eyes = sim::eyes_of(sim.pack(), actor);
    if (point != eyes) actor.aim = sim::aim_along(point - eyes);
  }

  void operator()(const Teleport& step) const { sim::teleport(sim, actor, step.at); }

  void operator()(const Despawn& /*step*/) const { sim::despawn_actor(sim, actor); }
};

sim::ActorId newest_unnamed(const sim::Simulation& sim, std::span<const sim::ActorId> cast,
                            const Name& step) {
  const sim::Actor* newest = nullptr;
  for (const sim::Actor& actor : sim.state.actors) {
    const bool fits = actor.exists && actor.pawn == step.pawn &&
                      (!step.summoner || actor.world.summoner == cast[*step.summoner]);
    if (!fits || std::ranges::find(cast, actor.id) != cast.end()) continue;
    if (newest == nullptr || actor.world.summoned_at > newest->world.summoned_at) newest = &actor;
  }
  return newest != nullptr ? newest->id : sim::ActorId{};
}

}  // namespace

void perform(sim::Simulation& sim, std::span<sim::ActorId> cast, const ScenarioStep& step) {
  if (std::holds_alternative<Wait>(step.action)) return sim::run_tick(sim);
  if (const auto* name = std::get_if<Name>(&step.action)) {
    // The sync test does each step twice.
    cast[step.actor] = {};
    cast[step.actor] = newest_unnamed(sim, cast, *name);
  } else if (const auto* spawn = std::get_if<Spawn>(&step.action)) {
    if (const sim::Actor* actor = sim::spawn_actor(sim, spawn->request))
      cast[step.actor] = actor->id;
  } else {
    std::visit(Performer{sim, cast, *sim.find(cast[step.actor])}, step.action);
  }
  sim::settle(sim);
}

}  // namespace gasworks::scenario
