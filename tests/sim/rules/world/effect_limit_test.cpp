// A match holds only so many active effects, however they are spread over its actors.

#include <gtest/gtest.h>

#include "content/load.h"
#include "sim/builtins/builtin_registry.h"
#include "sim/core/limits.h"
#include "sim/rules/actors/lifecycle.h"
#include "sim/rules/effects/application.h"
#include "sim/rules/effects/effect_spec.h"
#include "sim/rules/effects/removal.h"
#include "sim/rules/simulation.h"
#include "sim/rules/tick.h"

namespace gasworks::sim {
namespace {

TEST(EffectLimit, AFullMatchRefusesTheNextUntilAnEffectOrAnActorGoes) {
  const auto game = content::game_or_throw(content::load_pack_text(
      "effects: {Mark: {duration: infinite}}\npawns: {Post: {}}", builtin_registry()));
  Simulation sim(game, {});
  const auto spawn = [&]() -> Actor& { return *spawn_actor(sim, {game->find_pawn("Post")}); };
  const auto mark = [&](Actor& actor) {
    const EffectSpec spec = make_spec(sim, game->find_effect("Mark"), nullptr, 1);
    return apply_effect(sim, actor, spec).result == ApplicationResult::kApplied;
  };
  constexpr std::size_t kEach = 64;
  for (std::size_t filled = 0; filled < kMaxEffectsPerMatch; filled += kEach) {
    Actor& post = spawn();
    for (std::size_t i = 0; i < kEach; ++i) ASSERT_TRUE(mark(post));
    sim.clear_reports();
  }

  Actor& last = spawn();
  sim.clear_reports();
  EXPECT_FALSE(mark(last));
  EXPECT_EQ(std::get<Fault>(sim.events.front().what).detail,
            "Mark: the match already has 131072 active effects");

  Actor& first = sim.state.actors[0];
  remove_effect(sim, first, first.asc.effects[0].handle);
  EXPECT_TRUE(mark(last));
  EXPECT_FALSE(mark(last));

  despawn_actor(sim, first);
  run_tick(sim);
  for (std::size_t i = 1; i < kEach; ++i) EXPECT_TRUE(mark(last));
  EXPECT_FALSE(mark(last));
}

}  // namespace
}  // namespace gasworks::sim
