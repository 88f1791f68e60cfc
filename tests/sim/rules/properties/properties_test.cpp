// What must hold for any pack, whatever is done to it. GASWORKS_PROPERTY_SEEDS asks for more seeds.
#include <gtest/gtest.h>

#include <functional>

#include "sim/rules/abilities/ending.h"
#include "sim/rules/abilities/grants.h"
#include "sim/rules/actors/inventory.h"
#include "sim/rules/attributes/attribute_values.h"
#include "sim/rules/effects/application.h"
#include "sim/rules/effects/effect_spec.h"
#include "sim/rules/effects/removal.h"
#include "sim/rules/slice.h"
#include "sim/rules/tags/owned_tags.h"
#include "sim/rules/tick.h"
#include "tests/sim/rules/properties/audit.h"
#include "tests/sim/rules/properties/random_pack.h"
#include "tests/sim/rules/properties/random_play.h"
#include "wire/match_state.h"
#include "wire/slice.h"

namespace gasworks::test {
namespace {

using GamePointer = std::shared_ptr<const sim::Game>;

constexpr int kMovesPerGame = 60;

void for_random_packs(const std::function<void(const GamePointer&, Dice&)>& property,
                      const Grammar& changes = {}) {
  for_seeds([&](std::uint64_t seed) {
    const std::string yaml = random_pack_yaml(seed, changes);
    SCOPED_TRACE("seed " + std::to_string(seed) + '\n' + yaml);
    Dice dice(~seed);
    property(load_game(yaml), dice);
  });
}

sim::Simulation played_match(const GamePointer& game, Dice& dice, int moves) {
  sim::Simulation sim(game, {.seed = 7});
  spawn_hero(sim);
  spawn_hero(sim);
  for (int move = 0; move < moves; ++move) play_at_random(dice, sim);
  return sim;
}

void remove_everything(sim::Simulation& sim, sim::Actor& actor, sim::EffectId spared) {
  // Ending an ability may give an item or a grant, so go round until nothing does.
  for (int round = 0; round < 8; ++round) {
    write_slot(sim, actor, actor.equipped, {});
    for (const sim::Handle handle : handles_where(
             actor.asc.effects,
             [&](const sim::ActiveEffect& active) { return active.spec.effect != spared; })) {
      remove_effect(sim, actor, handle);
    }
    while (!actor.asc.loose_tags.entries.empty()) {
      remove_loose_tag(sim, actor, actor.asc.loose_tags.entries.front().tag);
    }
    for (const auto source :
         {sim::GrantSource::kPawn, sim::GrantSource::kEffect, sim::GrantSource::kStored}) {
      revoke_abilities(sim, actor, source);
    }
  }
}

TEST(AnyPack, KeepsCountsExactValuesInBoundsAndLeavesNothingBehind) {
  std::size_t activations = 0;
  std::size_t removals = 0;
  for_random_packs([&](const GamePointer& game, Dice& dice) {
    sim::Simulation sim = played_match(game, dice, 0);
    for (int move = 0; move < 2 * kMovesPerGame; ++move) {
      play_at_random(dice, sim);
      ASSERT_EQ(audit(sim), "") << "after move " << move;
      for (const sim::Event& event : sim.events) {
        activations += event.depth > 1 && std::holds_alternative<sim::AbilityEnded>(event.what);
        removals += event.depth > 1 && std::holds_alternative<sim::EffectRemoved>(event.what);
      }
    }
  });
  // Or the packs are too tame to prove anything about re-entry.
  EXPECT_GT(activations, 100U);
  EXPECT_GT(removals, 100U);
}

TEST(AnyPack, RemovingEverythingRestoresTagsAndCurrentValues) {
  for_random_packs([](const GamePointer& game, Dice& dice) {
    sim::Simulation sim = played_match(game, dice, kMovesPerGame);
    const sim::EffectId quarantine = game->find_effect("Quarantine");
    for (sim::Actor& actor : sim.state.actors) {
      if (actor.exists) apply_effect(sim, actor, make_spec(sim, quarantine, &actor, 1));
    }
    for (sim::Actor& actor : sim.state.actors) {
      if (!actor.exists) continue;
      remove_everything(sim, actor, quarantine);
      remove_effects(sim, actor, quarantine, {});
      set_base(sim, actor, game->find_attribute("MaxHealth"), 100);
      set_base(sim, actor, game->find_attribute("Health"), 100);

      const sim::AbilitySystem& asc = actor.asc;
      EXPECT_EQ(
          asc.tags.entries.size() + asc.blocks.entries.size() + asc.active_cues.entries.size(), 0U);
      EXPECT_EQ(asc.effects.size() + asc.given_effects.size() + actor.timers.size(), 0U);
      EXPECT_EQ(
          asc.grants.size() + asc.abilities.size() + asc.activations.size() + asc.tasks.size(), 0U);
      for (const sim::AttributeValue& value : asc.attributes) {
        EXPECT_EQ(value.current, value.base) << game->pack()[value.attribute].name;
      }
    }
  });
}

TEST(AnyPack, AMatchRestoredFromItsBytesStepsToTheSameHash) {
  for_random_packs([](const GamePointer& game, Dice& dice) {
    sim::Simulation original = played_match(game, dice, kMovesPerGame / 2);
    sim::Simulation copy(game, {.seed = 7, .tracing = true});
    wire::DecodedMatch restored;
    ASSERT_EQ(wire::decode_match(wire::encode_match(original), *game, restored), std::nullopt);
    copy.state = restored.state;
    Dice same_dice = dice;
    run_tick(original);
    run_tick(copy);
    for (int move = 0; move < kMovesPerGame / 2; ++move) {
      play_at_random(dice, original);
      play_at_random(same_dice, copy);
      ASSERT_EQ(wire::hash_state(copy.state), wire::hash_state(original.state)) << "move " << move;
    }
  });
}

TEST(AnyPack, AnOwnerStepsItsSliceAloneToTheServersHashButForRolls) {
  const auto property = [](const GamePointer& game, Dice& dice) {
    const auto compared = [&](sim::Actor slice) {
      reduce_for_comparison(game->pack(), slice);
      return wire::hash_slice(slice);
    };
    sim::Simulation server(game, {.seed = 7});
    const sim::Actor& truth = spawn_hero(server, sim::Control::kClient);
    sim::Simulation client(game, {.role = sim::Role::kPredictingClient});
    for (int tick = 0; tick < kMovesPerGame; ++tick) {
      if (tick % 10 == 0) {
        sim::Actor sent = truth;
        redact_for_owner(game->pack(), sent);
        wire::SliceImage image;
        wire::encode_slice(sent, image);
        sim::Actor received;
        ASSERT_FALSE(wire::decode_slice(image, game->pack(), received));
        client.state.tick = server.state.tick;
        client.state.now = server.now();
        restore_slice(client, received);
      }
      const sim::Command command = random_command(dice, *game);
      const sim::InputFrame frame{.actor = truth.id,
                                  .tick = server.state.tick + 1,
                                  .move = {1, 0},
                                  .commands = {&command, 1}};
      for (sim::Simulation* side : {&server, &client}) {
        side->clear_reports();
        run_tick(*side, {&frame, 1});
      }
      ASSERT_EQ(compared(*client.find(truth.id)), compared(truth)) << "tick " << tick;
    }
  };
  for_random_packs(property, {{"roll", {"0.3"}}, {"chance", {"0", "1"}}});
}

}  // namespace
}  // namespace gasworks::test
