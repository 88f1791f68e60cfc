// With assertions, a tick does not end on a state that is broken.

#include <gtest/gtest.h>

#include "content/load.h"
#include "sim/builtins/builtin_registry.h"
#include "sim/core/assert.h"
#include "sim/rules/actors/lifecycle.h"
#include "sim/rules/effects/application.h"
#include "sim/rules/effects/effect_spec.h"
#include "sim/rules/simulation.h"
#include "sim/rules/tick.h"

namespace gasworks::sim {
namespace {

class InvariantsDeathTest : public testing::Test {
 protected:
  void SetUp() override {
    if (!kAssertions) GTEST_SKIP() << "assertions are off in this build";
    for (int i = 0; i < kPosts; ++i) {
      Actor& post = *spawn_actor(sim_, {game_->find_pawn("Post")});
      for (const char* effect : {"Short", "Long"}) {
        apply_effect(sim_, post, make_spec(sim_, game_->find_effect(effect), nullptr, 1));
      }
    }
    run_for_a_while();
  }

  Actor& last_post() { return sim_.state.actors.back(); }
  // Long enough for every actor to have its turn.
  void run_for_a_while() {
    for (int i = 0; i < kPosts; ++i) run_tick(sim_);
  }

  static constexpr int kPosts = 20;
  std::shared_ptr<const Game> game_ = content::game_or_throw(content::load_pack_text(
      "effects: {Short: {duration: 60, granted_tags: [Marked]}, Long: {duration: 90}}\n"
      "pawns: {Post: {}}",
      builtin_registry()));
  Simulation sim_{game_, {}};
};

TEST_F(InvariantsDeathTest, AWrongCountOfEffectsEndsTheProcess) {
  ++sim_.state.active_effects;
  EXPECT_DEATH(run_tick(sim_), "invariants.cpp:[0-9]+: assertion failed: .*active_effects");
}

TEST_F(InvariantsDeathTest, EffectsOutOfOrderEndTheProcess) {
  std::swap(last_post().asc.effects[0], last_post().asc.effects[1]);
  EXPECT_DEATH(run_for_a_while(), "assertion failed: .*ActiveEffect::handle");
}

TEST_F(InvariantsDeathTest, TimersOutOfOrderEndTheProcess) {
  std::swap(last_post().timers[0], last_post().timers[1]);
  EXPECT_DEATH(run_for_a_while(), "assertion failed: .*Timer::due");
}

TEST_F(InvariantsDeathTest, ATagThatIsHeldNoTimesEndsTheProcess) {
  last_post().asc.tags.entries.front().count = 0;
  EXPECT_DEATH(run_for_a_while(), "assertion failed: entry.count > 0");
}

}  // namespace
}  // namespace gasworks::sim
