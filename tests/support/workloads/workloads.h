// Matches of any size, whose cost the benchmarks time and the tests count.
#pragma once

#include <cstdint>
#include <string>

#include "content/load.h"
#include "sim/builtins/builtin_registry.h"
#include "sim/rules/actors/lifecycle.h"
#include "sim/rules/effects/application.h"
#include "sim/rules/effects/effect_spec.h"
#include "sim/rules/simulation.h"
#include "sim/rules/tick.h"

namespace gasworks::test {

inline sim::Simulation simulation_of(const std::string& pack) {
  return {content::game_or_throw(content::load_pack_text(pack, sim::builtin_registry())), {}};
}

inline void play_ticks(sim::Simulation& sim, int ticks) {
  for (int tick = 0; tick < ticks; ++tick) {
    sim.clear_reports();
    run_tick(sim);
  }
}

// Half of an actor's effects add to its Mana about once a tick, and half hold this modifier.
struct EffectLoad {
  const char* modifier = "{attribute: Power, magnitude: target.Mana / 1000}";
  // No two periods are alike.
  bool staggered = false;
  // The second half are on another actor.
  bool apart = false;
};

inline constexpr EffectLoad kReadingTarget;
inline constexpr EffectLoad kStaggered{.staggered = true};
inline constexpr EffectLoad kReadingSource{
    .modifier = "{attribute: Power, magnitude: source.Mana / 1000}", .apart = true};
inline constexpr EffectLoad kInOneGroup{
    "{attribute: Power, magnitude: target.Mana * level, group: Auras}"};
inline constexpr EffectLoad kShareOfBase{"{attribute: Mana, magnitude: base(target.Mana) / 1000}"};
inline constexpr EffectLoad kConstant{"{attribute: Mana, magnitude: 1}"};
// Every value that a bound passes through counts (rule A4), so each must be worked out.
inline constexpr EffectLoad kMovingABound{"{attribute: MaxHealth, magnitude: target.Mana / 1000}"};

inline sim::Simulation actor_with_effects(const EffectLoad& load, int effects) {
  sim::Simulation sim = simulation_of(std::string(R"(
attribute_sets:
  Core: {MaxHealth: 100, Health: {default: 100, min: 0, max: MaxHealth}, Mana: 0, Power: 10}
pawns: {Hero: {attribute_sets: [Core]}}
effects:
  Regen:
    duration: 1000000
    period: )") + (load.staggered ? "0.02 + level / 40" : "0.033") +
                                      R"(
    modifiers: [{attribute: Mana, magnitude: 1}]
  Reader: {duration: 1000000, modifiers: [)" +
                                      load.modifier + "]}");
  sim::Actor& source = *spawn_actor(sim, {sim.game().find_pawn("Hero")});
  sim::Actor& holder = load.apart ? *spawn_actor(sim, {source.pawn}) : source;
  sim::RandomStream random{1};
  const auto apply = [&](const char* effect, sim::Actor& target) {
    const auto level = static_cast<float>(random.next_fraction());
    apply_effect(sim, target, make_spec(sim, sim.game().find_effect(effect), &source, level));
  };
  for (int i = 0; i < effects / 2; ++i) apply("Regen", source);
  for (int i = 0; i < effects / 2; ++i) apply("Reader", holder);
  settle(sim);
  return sim;
}

// Server pawns in a square of 20 m, who look for an enemy five times a second and chase it. Each
// has all the others in range.
struct Hunt {
  enum class Sides : std::uint8_t { kTwoTeams, kOneTeam, kAllAgainstOne, kNoTeams };

  const char* targeting = "";
  Sides sides = Sides::kTwoTeams;
  // They come over this many ticks, and so do not all look in the same one.
  int arrival_ticks = 1;
};

inline constexpr const char* kNearest = "kind: sphere, radius: 3000, max_targets: 1";
inline constexpr const char* kAimedAt = "kind: actor, range: 3000";

inline sim::Team team_of_hunter(Hunt::Sides sides, int index) {
  switch (sides) {
    case Hunt::Sides::kTwoTeams:
      return static_cast<sim::Team>(1 + index % 2);
    case Hunt::Sides::kOneTeam:
      return 1;
    case Hunt::Sides::kAllAgainstOne:
      return index == 0 ? 2 : 1;
    default:
      return 0;
  }
}

inline std::string pack_of_hunters(const std::string& targeting) {
  return R"(
pawns: {Hunter: {abilities: [Hunt]}}
abilities:
  Hunt:
    activate_on: grant
    run:
      - repeat:
          every: 0.2
          do:
            - wait_target_data:
                on_valid: [face_target, {move_to_target: 80}]
                targeting: {filter: {team: enemies}, )" +
         targeting + "}";
}

inline sim::Simulation crowd_of_hunters(const Hunt& hunt, int hunters) {
  sim::Simulation sim = simulation_of(pack_of_hunters(hunt.targeting));
  sim::RandomStream random{1};
  const auto anywhere = [&] { return 2000 * static_cast<float>(random.next_fraction()); };
  for (int i = 0; i < hunters; ++i) {
    spawn_actor(sim, {.pawn = sim.game().find_pawn("Hunter"),
                      .team = team_of_hunter(hunt.sides, i),
                      .position = {anywhere(), anywhere(), 88}});
    if ((i + 1) % (hunters / hunt.arrival_ticks) == 0) play_ticks(sim, 1);
  }
  return sim;
}

}  // namespace gasworks::test
