#include "sim/rules/actors/death.h"

#include <algorithm>

#include "sim/rules/simulation.h"
#include "sim/state/prices.h"

namespace gasworks::sim {
namespace {

bool kills_at_min(const Simulation& sim, const Actor& actor, AttributeId attribute) {
  const Pack& pack = sim.pack();
  return sim.game().mortality().is_fatal(pack, pack[actor.pawn], pack[attribute].rules.tag_at_min);
}

// The source of an effect is not among what is let go: a kill counts whenever it falls.
struct Forgetting {
  ActorId gone;

  void operator()(ActorId& id) const {
    if (id == gone) id = {};
  }

  void operator()(HitList& hits) const {
    const auto names_it = [this](const Hit& hit) { return hit.actor == gone; };
    hits.erase(std::remove_if(hits.begin(), hits.end(), names_it), hits.end());
  }

  void operator()(EventPayload& event) const {
    (*this)(event.instigator);
    (*this)(event.target);
  }

  void operator()(Activation& activation) const {
    (*this)(activation.trigger);
    (*this)(activation.target_data.hits);
    (*this)(activation.target_data.location_actor);
    auto& hit = activation.already_hit;
    hit.erase(std::remove(hit.begin(), hit.end(), gone), hit.end());
    for (KeptSpec& kept : activation.kept_specs) (*this)(kept.spec.targets);
  }

  void operator()(Hazards& hazards) const {
    for (Projectile& projectile : hazards.projectiles) {
      (*this)(projectile.homing_target);
      (*this)(projectile.impact.actor);
    }
    for (Area& area : hazards.areas) {
      if (const Visit* visit = find_by(area.visits, &Visit::actor, gone)) {
        erase_element(area.visits, visit);
      }
    }
  }
};

}  // namespace

bool is_hidden_by_death(const Simulation& sim, const Actor& actor, const TagQuery& wanted) {
  const Mortality& mortality = sim.game().mortality();
  return mortality.is_dead(sim.pack()[actor.pawn], actor.asc.tags) &&
         !mortality.asks_for_dead(wanted);
}

bool is_death(const Simulation& sim, const AttributeDepleted& event) {
  if (const Actor* actor = sim.find(event.actor)) return kills_at_min(sim, *actor, event.attribute);
  const Pack& pack = sim.pack();
  return sim.game().mortality().is_fatal(pack, Pawn{}, pack[event.attribute].rules.tag_at_min);
}

bool would_raise_by_accident(const Simulation& sim, const Actor& actor, AttributeId attribute,
                             const EffectSpec& cause) {
  const AttributeValue* value = find_attribute(actor, attribute);
  if (value == nullptr || !value->at_min || !kills_at_min(sim, actor, attribute)) return false;
  const Mortality& mortality = sim.game().mortality();
  const GameplayEffect& effect = sim.pack()[cause.effect];
  // What lasts may have been meant for the actor while it lived, whatever else its ability does.
  return !mortality.asks_for_dead(effect.apply_if) && !mortality.asks_for_dead(effect.active_if) &&
         !(effect.is_instant() && mortality.asks_for_dead(cause.context.ability));
}

void forget_life_of(Simulation& sim, ActorId actor) {
  const Forgetting forget{actor};
  forget(sim.state.world.hazards);
  for (Actor& other : sim.state.actors) {
    Hazards& hazards = other.world.hazards;
    sim.work.spend(price::kVisit * (1 + other.asc.activations.size() + other.asc.tasks.size() +
                                    hazards.projectiles.size() + hazards.areas.size()));
    for (Activation& activation : other.asc.activations) forget(activation);
    for (Task& task : other.asc.tasks) forget(task.event);
    forget(hazards);
  }
}

}  // namespace gasworks::sim
