// The cost of an effect, an activation and an idle tick.
#include <benchmark/benchmark.h>

#include "content/load.h"
#include "sim/builtins/builtin_registry.h"
#include "sim/rules/abilities/activation.h"
#include "sim/rules/actors/lifecycle.h"
#include "sim/rules/attributes/attribute_values.h"
#include "sim/rules/effects/application.h"
#include "sim/rules/effects/effect_spec.h"
#include "sim/rules/effects/removal.h"
#include "sim/rules/simulation.h"
#include "sim/rules/tick.h"
#include "tests/benchmarks/allocation_counter.h"

namespace gasworks::test {
namespace {

constexpr const char* kAbilitySystemPack = R"(
attribute_sets:
  Core:
    MaxHealth: 1000000
    Health: {default: 1000000, min: 0, max: MaxHealth, tag_at_min: State.Dead}
    Shield: {default: 0, min: 0}
    Mana: {default: 1000000, min: 0}
    Power: 10
    Armor: 20
    Damage: {meta: true, drains: [Shield, Health]}
effects:
  Scratch: {modifiers: [{attribute: Health, magnitude: -1}]}
  Strike:
    modifiers: [{attribute: Damage, magnitude: snapshot(source.Power) * 100 / (100 + target.Armor)}]
  Buff: {duration: 1000000, granted_tags: [State.Buffed], modifiers: [{attribute: Power, magnitude: 1}]}
abilities:
  Bolt: {cost: {Mana: 1}, cooldown: 1, blocked_tags: [State.Dead]}
pawns:
  Hero: {attribute_sets: [Core], abilities: [Bolt]}
)";

// An operation has to be undone to be repeated. That is done for a whole crowd at once, untimed.
class Crowd {
 public:
  explicit Crowd(int size)
      : sim(content::game_or_throw(
                content::load_pack_text(kAbilitySystemPack, sim::builtin_registry())),
            {}) {
    for (int i = 0; i < size; ++i) {
      actors.push_back(spawn_actor(
          sim, {.pawn = sim.game().find_pawn("Hero"), .position = {100.0F * i, 0, 88}}));
    }
  }

  // `act` returns whether it worked.
  template <class Act>
  void measure(benchmark::State& state, Act act) {
    const auto round = [&] {
      for (sim::Actor* actor : actors) {
        if (!act(*actor)) state.SkipWithError("refused");
      }
    };
    round();
    restore();
    const AllocationCounter counter(state);
    while (state.KeepRunningBatch(static_cast<std::int64_t>(actors.size()))) {
      round();
      state.PauseTiming();
      restore();
      state.ResumeTiming();
    }
  }

  sim::Simulation sim;
  std::vector<sim::Actor*> actors;

 private:
  void restore() {
    for (sim::Actor* actor : actors) {
      while (!actor->asc.effects.empty()) remove_effect(sim, *actor, actor->asc.effects[0].handle);
      for (const sim::BaseValue& initial : sim.pack()[actor->pawn].attributes) {
        set_base(sim, *actor, initial.attribute, initial.base);
      }
    }
    sim.clear_reports();
  }
};

void ApplyEffect(benchmark::State& state, const char* name) {
  Crowd crowd(200);
  const sim::EffectId effect = crowd.sim.game().find_effect(name);
  crowd.measure(state, [&](sim::Actor& actor) {
    return apply_effect(crowd.sim, actor, make_spec(crowd.sim, effect, &actor, 1)).result ==
           sim::ApplicationResult::kApplied;
  });
}
BENCHMARK_CAPTURE(ApplyEffect, instant, "Scratch");
BENCHMARK_CAPTURE(ApplyEffect, damage_formula, "Strike");
BENCHMARK_CAPTURE(ApplyEffect, timed_buff, "Buff");

void ActivateWithCostAndCooldown(benchmark::State& state) {
  Crowd crowd(200);
  const sim::AbilityId bolt = crowd.sim.game().find_ability("Bolt");
  crowd.measure(state, [&](sim::Actor& actor) {
    return try_activate(crowd.sim, actor, {bolt}) == sim::ActivationResult::kOk;
  });
}
BENCHMARK(ActivateWithCostAndCooldown);

// Ten actors, each with this many active effects.
void IdleTick(benchmark::State& state) {
  Crowd crowd(10);
  const sim::EffectId buff = crowd.sim.game().find_effect("Buff");
  for (sim::Actor* actor : crowd.actors) {
    for (int i = 0; i < state.range(); ++i) {
      apply_effect(crowd.sim, *actor, make_spec(crowd.sim, buff, actor, 1));
    }
  }
  // Until the history of positions is full.
  for (int i = 0; i < 100; ++i) run_tick(crowd.sim);
  const AllocationCounter counter(state);
  while (state.KeepRunning()) run_tick(crowd.sim);
}
BENCHMARK(IdleTick)->Arg(0)->Arg(10)->Arg(1000);

}  // namespace
}  // namespace gasworks::test
