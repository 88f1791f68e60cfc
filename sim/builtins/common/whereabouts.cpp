#include "sim/builtins/common/whereabouts.h"

#include <array>

#include "sim/builtins/common/direction.h"
#include "sim/rules/simulation.h"
#include "sim/rules/targeting/query.h"
#include "sim/rules/world/stance.h"

namespace gasworks::sim {

std::optional<Vec3> place_named(const Simulation& sim, const Actor& actor, NameId name) {
  const Place* place = find_by(actor.world.remembered_places, &Place::name, name);
  if (place == nullptr) place = find_by(sim.level().places, &Place::name, name);
  return place != nullptr ? std::optional(place->at) : std::nullopt;
}

void Whereabouts::describe(Parameters& parameters) {
  static constexpr std::array<std::string_view, 4> kWords{"self", "target", "instigator",
                                                          "summoner"};
  static constexpr std::array<Supplies, kWords.size()> kNeeds{0, supply::kAnyPlace, supply::kEvent};
  parameters
      .add_choice("at", &at, kWords,
                  "By the owner, the latest target or location, the event's instigator, or the "
                  "owner's summoner.")
      .needing({kNeeds[static_cast<std::size_t>(at)]});
  parameters
      .add("place", &place, "Or at a place that the owner has remembered, or one of the level's.")
      .used_as(Use::kPlace);
  parameters.add("offset", &offset, "From there: forward, right and up, in centimetres.");
}

std::optional<Vec3> Whereabouts::find(const AbilityContext& ability) const {
  const Simulation& sim = ability.sim();
  const Actor* actor = &ability.owner();
  if (place) return place_named(sim, *actor, place);
  if (at == At::kInstigator) actor = sim.find(ability.event().instigator);
  if (at == At::kSummoner) actor = sim.find(ability.owner().world.summoner);
  if (at == At::kTarget) actor = known_target(ability);
  if (actor != nullptr) return feet_of(sim.pack(), *actor);
  return at == At::kTarget ? target_position(ability) : std::nullopt;
}

Vec3 Whereabouts::stand_at(const AbilityContext& ability, Vec3 feet,
                           const MovementSettings& settings) const {
  const LevelGeometry& level = ability.sim().geometry();
  const Body start = place_body(level, settings, feet + Vec3{0, 0, settings.capsule.half_height});
  return displace_body(level, settings, start, turned_by(ability.owner().aim, offset)).position;
}

}  // namespace gasworks::sim
