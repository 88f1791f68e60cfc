#include "tests/sim/rules/properties/random_play.h"

#include "sim/rules/abilities/gameplay_event.h"
#include "sim/rules/abilities/grants.h"
#include "sim/rules/actors/inventory.h"
#include "sim/rules/actors/lifecycle.h"
#include "sim/rules/attributes/attribute_values.h"
#include "sim/rules/effects/application.h"
#include "sim/rules/effects/effect_spec.h"
#include "sim/rules/effects/removal.h"
#include "sim/rules/tags/owned_tags.h"
#include "sim/rules/tick.h"
#include "tests/sim/rules/properties/random_pack.h"

namespace gasworks::test {
namespace {

sim::AbilityId any_ability(Dice& dice, const sim::Game& game) {
  return game.find_ability("A" + std::to_string(dice.below(kRandomAbilities)));
}

sim::Actor& any_actor(Dice& dice, sim::Simulation& sim) {
  sim::Actor& actor = sim.state.actors[dice.below(static_cast<int>(sim.state.actors.size()))];
  return actor.exists ? actor : spawn_hero(sim);
}

void act_on(Dice& dice, sim::Simulation& sim, sim::Actor& actor, sim::Actor& other) {
  const sim::Game& game = sim.game();
  const sim::EffectId effect = game.find_effect("E" + std::to_string(dice.below(kRandomEffects)));
  const sim::TagId tag = game.find_tag(dice.pick({"T.A", "T.A.X", "T.B", "T.C", "U"}));
  const sim::TagId event = game.find_tag(dice.pick({"Ev.A.X", "Ev.B", "Ev.Hurt"}));
  switch (dice.below(16)) {
    case 0:
      return remove_effects(sim, actor, effect, {}, dice.percent(50) ? 1 : sim::kAllStacks);
    case 1:
      return tag ? add_loose_tag(sim, actor, tag) : void();
    case 2:
      return remove_loose_tag(sim, actor, tag);
    case 3:
      return grant_ability(sim, actor, {any_ability(dice, game), 1 + dice.below(3)});
    case 4:
      return revoke_ability(sim, actor, any_ability(dice, game), sim::GrantSource::kStored);
    case 5:
      return send_event(sim, actor, {.tag = event, .instigator = other.id, .target = actor.id});
    case 6:
      return set_base(sim, actor,
                      game.find_attribute(dice.pick({"Health", "MaxHealth", "Mana", "Power"})),
                      dice.below(150) - 20);
    case 7:
      return dice.percent(30) ? despawn_actor(sim, actor) : equip_slot(sim, actor, dice.below(3));
    case 8:
    case 9:
    case 10:
    case 11:
      return handle_command(sim, actor, random_command(dice, game), sim.state.tick, sim.now());
    default:
      apply_effect(sim, actor, make_spec(sim, effect, &other, 1));
  }
}

}  // namespace

sim::Actor& spawn_hero(sim::Simulation& sim, sim::Control control) {
  sim::Actor& actor = *spawn_actor(sim, {.pawn = sim.game().find_pawn("Hero"), .control = control});
  settle(sim);
  return actor;
}

sim::Command random_command(Dice& dice, const sim::Game& game) {
  using Kind = sim::Command::Kind;
  constexpr std::array kKinds{Kind::kPress,    Kind::kPress,    Kind::kRelease,      Kind::kRelease,
                              Kind::kActivate, Kind::kActivate, Kind::kCancelAbility};
  return {kKinds[dice.below(kKinds.size())], game.find_tag(dice.pick({"In.A", "In.B"})),
          any_ability(dice, game)};
}

void act_at_random(Dice& dice, sim::Simulation& sim) {
  sim::Actor& actor = any_actor(dice, sim);
  act_on(dice, sim, actor, any_actor(dice, sim));
  settle(sim);
}

void play_at_random(Dice& dice, sim::Simulation& sim) {
  sim.clear_reports();
  if (dice.percent(70)) return act_at_random(dice, sim);
  for (int ticks = 1 + dice.below(6); ticks > 0; --ticks) run_tick(sim);
}

}  // namespace gasworks::test
