// A whole match as bytes: what comes back from them, and what is refused.
#include "wire/match_state.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <functional>

#include "sim/builtins/builtin_registry.h"
#include "sim/rules/abilities/activation.h"
#include "sim/rules/actors/lifecycle.h"
#include "sim/rules/tick.h"
#include "tests/support/match/match_rig.h"
#include "wire/codec/hash.h"
#include "wire/codec/writer.h"

namespace gasworks::test {
namespace {

// A runner with a projectile in the air, a free slot, and a bystander.
class MatchBytes : public testing::Test {
 protected:
  MatchBytes() {
    const sim::PawnId pawn = game_->pack().match.pawn;
    sim::Actor& runner = *sim::spawn_actor(sim_, {pawn, 1, sim::Control::kClient, {0, 0, 88}});
    sim::Actor& leaver = *sim::spawn_actor(sim_, {pawn, 2, sim::Control::kServer, {0, -400, 88}});
    sim::spawn_actor(sim_, {pawn, 2, sim::Control::kServer, {-400, 0, 88}});
    runner_ = runner.id;
    for (const char* ability : {"Channel", "Fireball", "Meteor"}) {
      sim::try_activate(sim_, runner, {.ability = game_->find_ability(ability), .key = 1});
    }
    sim::despawn_actor(sim_, leaver);
    for (int tick = 0; tick < 14; ++tick) run_a_tick(sim_);
  }

  void run_a_tick(sim::Simulation& sim) const {
    const sim::InputFrame frame{runner_, sim.state.tick + 1, {0.6F, 0.8F}, {33, 5}};
    sim::run_tick(sim, {&frame, 1});
  }

  std::string problem_with(std::string_view bytes) const {
    wire::DecodedMatch decoded;
    return wire::decode_match(bytes, *game_, decoded).value_or("");
  }

  sim::Simulation changed(const std::function<void(sim::MatchState&)>& change) const {
    sim::Simulation copy(sim_, sim_.state);
    change(copy.state);
    return copy;
  }

  sim::Simulation with_history(const std::function<void(sim::PositionLog&)>& change) const {
    sim::PositionLog log = sim_.state.history.log();
    change(log);
    return changed([&](sim::MatchState& state) { state.history.restore(log); });
  }

  std::shared_ptr<const sim::Game> game_ = duel().game;
  sim::Simulation sim_{game_, {.level = game_->pack().match.level, .seed = 12345}};
  sim::ActorId runner_;
};

TEST_F(MatchBytes, AMatchRunsOnFromThemAndRemembersWhereEverybodyWas) {
  wire::DecodedMatch decoded;
  ASSERT_EQ(wire::decode_match(wire::encode_match(sim_), *game_, decoded), std::nullopt);
  sim::Simulation restored(game_, decoded.options);
  restored.state = decoded.state;

  const auto runner_two_ticks_ago = [&](const sim::Simulation& sim) {
    const sim::PositionHistory& history = sim.state.history;
    return history.sample_at({12, 12, 0}, runner_).value_or(sim::PositionSample{}).position;
  };
  EXPECT_GT(runner_two_ticks_ago(restored).x, 0);
  EXPECT_LT(runner_two_ticks_ago(restored).x, sim_.find(runner_)->body.position.x);
  EXPECT_EQ(runner_two_ticks_ago(restored), runner_two_ticks_ago(sim_));

  for (sim::Simulation* sim : {&sim_, &restored}) {
    EXPECT_EQ(sim::spawn_actor(*sim, {game_->pack().match.pawn})->id, (sim::ActorId{1, 2}));
    for (int tick = 0; tick < 100; ++tick) run_a_tick(*sim);
  }
  EXPECT_TRUE(wire::encode_match(restored) == wire::encode_match(sim_));
}

TEST_F(MatchBytes, TheHashCoversTheHistoryButNotItsIndexes) {
  const std::uint64_t hash = wire::hash_state(sim_.state);
  const auto shift = [](sim::PositionLog& log) { log.frames[0].samples[0].position.x += 1; };
  EXPECT_NE(wire::hash_state(with_history(shift).state), hash);
  const auto search_further = [](sim::MatchState& state) { state.first_free_slot = 0; };
  EXPECT_NE(wire::hash_state(changed(search_further).state), hash);

  sim_.state.history.present(sim_.work);
  sim_.state.history.near({12, 12, 0}, {}, {}, 100, sim_.work);
  EXPECT_EQ(wire::hash_state(sim_.state), hash);
}

TEST_F(MatchBytes, EveryDamagedByteAndEveryCutIsRefused) {
  const std::string sound = wire::encode_match(sim_);
  for (std::size_t at = 0; at < sound.size(); ++at) {
    std::string damaged = sound;
    damaged[at] ^= 1;
    ASSERT_THAT(problem_with(damaged), testing::HasSubstr("damaged or cut short")) << at;
    ASSERT_THAT(problem_with(sound.substr(0, at)), testing::HasSubstr("damaged or cut short"));
  }
}

TEST_F(MatchBytes, ThoseOfAnotherVersionOrPackAreRefused) {
  const auto with_hash = [](const std::string& rest) {
    return wire::bytes_of(wire::hash_bytes(rest)) + rest;
  };
  EXPECT_THAT(problem_with(with_hash(wire::bytes_of(std::uint32_t{1}))),
              testing::StartsWith("match: it is for simulation version 1, and this is version "));
  const std::string sound = wire::encode_match(sim_);
  EXPECT_EQ(problem_with(with_hash(sound.substr(sizeof(std::uint64_t)) + "x")),
            "match: at byte " + std::to_string(sound.size()) + ": it has bytes left over");

  const sim::Simulation other(
      content::game_or_throw(content::load_pack_text("pawns: {Hero: {}}", sim::builtin_registry())),
      {});
  EXPECT_EQ(problem_with(wire::encode_match(other)), "match: it was played with another pack");
}

TEST_F(MatchBytes, PartsThatDoNotFitTogetherAreNamed) {
  using State = sim::MatchState;
  using Log = sim::PositionLog;
  const auto expect_problem = [&](const sim::Simulation& sim, const std::string& problem) {
    EXPECT_THAT(problem_with(wire::encode_match(sim)), testing::HasSubstr(problem));
  };
  ASSERT_EQ(problem_with(wire::encode_match(sim_)), "");
  expect_problem(changed([](State& s) { s.actors[0].pawn = {999}; }), "an id is not in the pack");
  expect_problem(changed([](State& s) { s.actors[2].id.slot = 0; }),
                 "match.actors[2]: it has the id of another slot");
  expect_problem(changed([](State& s) { s.actors[1].team = 2; }),
                 "match.actors[1]: it is free, but not blank");
  expect_problem(changed([](State& s) { s.actors[0].asc.activations.clear(); }),
                 "match.actors[0]: slice.tasks: one belongs to no activation");
  expect_problem(
      changed([](State& s) { s.actors[0].world.hazards.projectiles.at(0).payload.step = {}; }),
      "match.actors[0]: a projectile or an area was made by no step");
  expect_problem(changed([](State& s) { s.world.hazards.areas.push_back({.level_area = 77}); }),
                 "match.world: the level has no area 77");
  expect_problem(changed([](State& s) { ++s.active_effects; }), "match.active_effects: ");
  expect_problem(changed([](State& s) { s.first_free_slot = 2; }), "match.first_free_slot: ");
  expect_problem(changed([](State& s) { s.now = sim::kNever; }), "match.now: ");
  expect_problem(with_history([](Log& log) { ++log.newest; }), "match.history: its ticks");
  expect_problem(with_history([](Log& log) { log.frames[0].samples[0].actor.slot = 9; }),
                 "match.history: a sample is in another's slot");
}

}  // namespace
}  // namespace gasworks::test
