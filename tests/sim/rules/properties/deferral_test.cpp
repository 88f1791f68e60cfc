// Putting off what follows from a period changes nothing. With tracing, nothing is put off.
#include <gtest/gtest.h>

#include <cstdlib>

#include "sim/rules/actors/lifecycle.h"
#include "sim/rules/effects/application.h"
#include "sim/rules/effects/effect_spec.h"
#include "sim/rules/simulation.h"
#include "sim/rules/tick.h"
#include "tests/sim/rules/properties/dice.h"
#include "tests/sim/rules/properties/random_pack.h"
#include "wire/match_state.h"
#include "wire/slice.h"

namespace gasworks::test {
namespace {

constexpr int kPeriodicEffects = 5;
constexpr int kHeldEffects = 6;

// Most of it could wait, and a little of it must not: bounds, minimums, chance and abilities.
std::string pack_of_derived_stats(Dice& dice) {
  const auto stat = [&](int from, int to) {
    return std::string(1, static_cast<char>('A' + from + dice.below(to - from + 1)));
  };
  const auto read = [&](int last) {
    const std::string value = dice.pick({"source.", "target."}) +
                              (dice.percent(25) ? dice.pick({"Health", "Mana"}) : stat(0, last));
    if (dice.percent(6)) {
      return value + dice.pick({" * random()", " + stack_count(target, P0)",
                                " + has_tag(source, State.Empty)"});
    }
    return dice.pick({"(", "(", "abs(", "base(", "bonus(", "snapshot("}) + value + ')';
  };
  std::string yaml = R"(
attribute_sets:
  Core:
    A: 1
    B: 2
    C: {default: 3, min: -40, max: 40}
    D: 4
    E: 5
    Log: 0
    MaxHealth: 100
    Capped: {default: 5, max: MaxHealth}
    Health: {default: 90, min: 0, max: MaxHealth, event_at_min: Ev.Hurt}
    Mana: {default: 9, min: 0, max: 20, tag_at_min: State.Empty}
    Damage: {meta: true, drains: [Health], event: Ev.Hurt}
pawns:
  Plain: {attribute_sets: [Core]}
  Touchy: {attribute_sets: [Core], abilities: [Flinch, Faint]}
  Watchful: {attribute_sets: [Core], abilities: [Watch, Glance]}
  Frail: {attribute_sets: [Core], abilities: [Vanish]}
abilities:
  Flinch: {triggers: [{event: Ev.Hurt}], run: [{apply_effect: Note}]}
  Faint: {triggers: [{tag_added: State.Empty}], run: [{apply_effect: Note}]}
  Vanish: {triggers: [{tag_added: State.Empty}], run: [despawn]}
  Watch:
    activate_on: grant
    run: [{wait_attribute: {when: "abs(source.E) > 9", on_true: [{apply_effect: Note}]}}]
  Glance: {activate_on: grant, run: [{repeat: {every: 0.07, do: [{apply_effect: Note}]}}]}
effects:
  Note:
    modifiers:
      - {attribute: Log, magnitude: "snapshot(source.B + source.C + target.D) + target.E - target.Log / 2"}
)";
  for (int i = 0; i < kPeriodicEffects; ++i) {
    yaml += "  P" + std::to_string(i) + ": {duration: " + dice.pick({"0.3", "0.75", "infinite"}) +
            ", period: " + dice.pick({"0.003", "0.01", "0.011", "0.05"}) +
            (dice.percent(10) ? ", executions: [{effects: [Note]}]" : "") +
            ", modifiers: [{attribute: " +
            (dice.percent(60) ? stat(0, 3) : dice.pick({"Mana", "Mana", "Damage", "MaxHealth"})) +
            ", magnitude: \"" + dice.pick({"-0.7", "0.3", "0.9"}) +
            (dice.percent(25) ? " + " + read(4) + " / 100" : "") + "\"}]}\n";
  }
  for (int i = 0; i < kHeldEffects; ++i) {
    // Each reads only what comes before its own stat, so that no chain is cut.
    const int last = dice.below(4);
    const bool is_share = dice.percent(10);
    const std::string own = dice.percent(8) ? "Capped" : stat(last + 1, 4);
    yaml += "  H" + std::to_string(i) + ": {duration: " + dice.pick({"0.5", "infinite"}) +
            (dice.percent(15) ? ", active_if: {none: [State.Empty]}" : "") +
            ", modifiers: [{attribute: " + own +
            ", op: " + dice.pick({"add", "add", "multiply", "add_final", "override"}) +
            (dice.percent(20) ? ", group: G" : "") + ", magnitude: \"" +
            (is_share ? "base(target." + own + ")" : read(last) + " / 7 + " + read(last)) +
            " / 9\"}]}\n";
  }
  return yaml;
}

sim::Simulation cast_on_each_other(const std::shared_ptr<const sim::Game>& game, Dice dice,
                                   const sim::SimulationOptions& options) {
  sim::Simulation sim(game, options);
  for (int i = 0; i < 3; ++i) {
    const std::string pawn = dice.pick({"Plain", "Plain", "Touchy", "Watchful", "Frail"});
    spawn_actor(sim, {.pawn = game->find_pawn(pawn), .position = {0, 0, 88}});
  }
  for (int i = 0; i < 16; ++i) {
    const std::string effect = dice.percent(50) ? "P" + std::to_string(dice.below(kPeriodicEffects))
                                                : "H" + std::to_string(dice.below(kHeldEffects));
    const sim::Actor& source = sim.state.actors[dice.below(3)];
    apply_effect(sim, sim.state.actors[dice.below(3)],
                 make_spec(sim, game->find_effect(effect), &source, 1));
  }
  settle(sim);
  return sim;
}

TEST(Deferral, ChangesNoBitAtAnyTickRate) {
  const char* asked = std::getenv("GASWORKS_PROPERTY_SEEDS");
  const std::uint64_t seeds = asked != nullptr ? std::stoull(asked) : 200;
  sim::Work work_in_short_ticks = 0;
  sim::Work work_in_long_ticks = 0;
  for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
    Dice dice(seed);
    const std::string yaml = pack_of_derived_stats(dice);
    SCOPED_TRACE("seed " + std::to_string(seed) + '\n' + yaml);
    const auto game = load_game(yaml);
    sim::Simulation eager = cast_on_each_other(game, dice, {.tick_rate = 10, .tracing = true});
    sim::Simulation lazy = cast_on_each_other(game, dice, {.tick_rate = 10});
    sim::Simulation fast = cast_on_each_other(game, dice, {.tick_rate = 1000});
    for (int tick = 0; tick < 10; ++tick) {
      eager.clear_reports();
      run_tick(eager);
      run_tick(lazy);
      while (fast.now() < lazy.now()) run_tick(fast);
      ASSERT_EQ(wire::hash_state(lazy.state), wire::hash_state(eager.state)) << "tick " << tick;
      for (const sim::Actor& actor : lazy.state.actors) {
        ASSERT_EQ(wire::hash_slice(actor), wire::hash_slice(fast.state.actors[actor.id.slot]))
            << "tick " << tick;
      }
    }
    work_in_short_ticks += fast.work.spent();
    work_in_long_ticks += lazy.work.spent();
  }
  // Or too little was put off to prove anything.
  EXPECT_LT(work_in_long_ticks, work_in_short_ticks);
}

}  // namespace
}  // namespace gasworks::test
